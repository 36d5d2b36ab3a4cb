'use strict';
// The driver's side of the protocol in docs/drivers.md.

const fs = require('fs');
const { Rejected } = require('./values.js');
const { Reader, Writer } = require('./wire.js');

const PROTOCOL_VERSION = 1;
const [EXCHANGE_FD, CASES_FD, TURN_FD] = [3, 4, 5];
const OFFSETS = {
  completed: 0,
  abortReason: 28,
  detail: 80,
  version: 608,
  timeCases: 612,
  lasting: 615,
  resetCases: 616,
  samples: 624,
  records: 1 << 20,
};
const DETAIL_BYTES = 512;
const [REJECTED, ANSWER_TOO_LONG] = [5, 6];

function read(fd, size) {
  const bytes = Buffer.alloc(size);
  fs.readSync(fd, bytes, 0, size, 0);
  return bytes;
}

function write(offset, bytes) {
  fs.writeSync(EXCHANGE_FD, bytes, 0, bytes.length, offset);
}

/** Waits for no timer and runs no handler: they are no part of an answer. */
function leave(status) {
  process.removeAllListeners('exit');
  process.exit(status);
}

function abort(reason, detail = '') {
  const text = Buffer.alloc(DETAIL_BYTES);
  text.write(detail, 0, DETAIL_BYTES - 1);
  write(OFFSETS.detail, text);
  write(OFFSETS.abortReason, Buffer.of(reason, 0, 0, 0));
  leave(1);
}

function rejectAnswer(reason) {
  abort(REJECTED, reason);
}

function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

class Exchange {
  constructor() {
    this.header = read(EXCHANGE_FD, OFFSETS.samples);
    if (this.header.readUInt32LE(OFFSETS.version) !== PROTOCOL_VERSION) {
      console.error(`this driver speaks only version ${PROTOCOL_VERSION}`);
      leave(1);
    }
    this.capacity = fs.fstatSync(EXCHANGE_FD).size - OFFSETS.records;
    this.progress = new BigUint64Array(2); // `completed` and `answer_bytes`.
  }

  isSet(option) {
    return this.header[OFFSETS[option]] !== 0;
  }

  /**
   * Answers batches, and ends the process after the last. The solution has `answer(values, out)`,
   * and `reset()`, which is false if it cannot undo what the last case did.
   */
  serve(solution) {
    try {
      do this.answerBatch(solution);
      while (this.isSet('lasting') && this.takeTurn());
    } catch (error) {
      if (!(error instanceof Rejected)) throw error;
      rejectAnswer(error.message);
    }
    leave(0);
  }

  answerBatch(solution) {
    const batch = new Reader(read(CASES_FD, fs.fstatSync(CASES_FD).size));
    const clock = this.isSet('timeCases') ? cpuMicroseconds : () => 0;
    this.progress[1] = 0n;
    while (!batch.isDone()) {
      const input = new Reader(batch.bytes());
      const values = [];
      while (!input.isDone()) values.push(input.value());
      const answer = new Writer();
      const started = clock();
      solution.answer(values, answer);
      this.writeRecord(clock() - started, answer);
      if (this.isSet('resetCases') && !solution.reset()) leave(0);
    }
  }

  writeRecord(microseconds, answer) {
    const record = new Writer();
    record.integer(microseconds);
    record.bytes(answer.toBytes());
    const used = Number(this.progress[1]);
    if (used + record.size > this.capacity) abort(ANSWER_TOO_LONG);
    write(OFFSETS.records + used, record.toBytes());
    this.progress[0]++;
    this.progress[1] += BigInt(record.size);
    write(OFFSETS.completed, new Uint8Array(this.progress.buffer));
  }

  /** False if the judge has no more batches. */
  takeTurn() {
    const byte = Buffer.alloc(1);
    fs.writeSync(TURN_FD, byte);
    if (fs.readSync(TURN_FD, byte) === 0) return false;
    this.header = read(EXCHANGE_FD, OFFSETS.samples);
    return true;
  }
}

module.exports = { Exchange, rejectAnswer };
