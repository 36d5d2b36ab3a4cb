'use strict';
// The wire format of docs/drivers.md. The judge sends only well-formed values.

const [NULL, FALSE, TRUE, INTEGER, REAL, STRING, LIST] = Buffer.from('nftirs[');
const MORE = 0x80; // Set in each byte of a number but the last.
const LONGEST_HEAD = 11;
const LONGEST_EXACT_HEAD = 8; // A tag and 49 bits, which a Number holds exactly.
const LARGEST_SMALL_INTEGER = 2 ** 51; // Twice this is still exact.

const real = new Float64Array(1);
const bitsOfReal = new BigUint64Array(real.buffer);

class Reader {
  constructor(data) {
    this.data = data;
    this.at = 0;
  }

  isDone() {
    return this.at === this.data.length;
  }

  bytes() {
    const size = this.number();
    this.at += size;
    return this.data.subarray(this.at - size, this.at);
  }

  /** An integer becomes the nearest Number, as on the site. */
  value() {
    switch (this.data[this.at]) {
      case INTEGER: {
        const number = this.number();
        if (typeof number === 'bigint') return Number((number >> 1n) ^ -(number & 1n));
        return number % 2 === 0 ? number / 2 : -(number + 1) / 2;
      }
      case LIST: {
        const items = [];
        for (let left = this.number(); left > 0; left--) items.push(this.value());
        return items;
      }
      case STRING:
        return this.bytes().toString();
      case REAL:
        bitsOfReal[0] = BigInt(this.number());
        return real[0];
      default: {
        const tag = this.data[this.at++];
        return tag === NULL ? null : tag === TRUE;
      }
    }
  }

  /** The number after a tag: a BigInt if it is long. */
  number() {
    const start = this.at++;
    while (this.data[this.at++] >= MORE);
    const isExact = this.at - start <= LONGEST_EXACT_HEAD;
    let number = isExact ? 0 : 0n;
    for (let i = this.at - 1; i > start; i--) {
      const part = this.data[i] % MORE;
      number = isExact ? number * MORE + part : (number << 7n) + BigInt(part);
    }
    return number;
  }
}

class Writer {
  constructor() {
    this.data = Buffer.allocUnsafe(64);
    this.size = 0;
  }

  toBytes() {
    return this.data.subarray(0, this.size);
  }

  nothing() {
    this.tag(NULL);
  }

  bool(value) {
    this.tag(value ? TRUE : FALSE);
  }

  /** A Number or a BigInt. */
  integer(value) {
    if (typeof value === 'number' && Math.abs(value) <= LARGEST_SMALL_INTEGER) {
      this.head(INTEGER, value < 0 ? -2 * value - 1 : 2 * value);
    } else {
      this.longHead(INTEGER, (BigInt(value) << 1n) ^ (BigInt(value) >> 63n));
    }
  }

  real(value) {
    real[0] = value;
    this.longHead(REAL, bitsOfReal[0]);
  }

  /** Starts a list, whose items are written next. */
  list(count) {
    this.head(LIST, count);
  }

  bytes(bytes) {
    this.head(STRING, bytes.length);
    this.reserve(bytes.length);
    this.data.set(bytes, this.size);
    this.size += bytes.length;
  }

  tag(tag) {
    this.reserve(LONGEST_HEAD);
    this.data[this.size++] = tag;
  }

  head(tag, number) {
    this.tag(tag);
    for (; number >= MORE; number = Math.floor(number / MORE)) {
      this.data[this.size++] = number % MORE | MORE;
    }
    this.data[this.size++] = number;
  }

  longHead(tag, number) {
    this.tag(tag);
    for (; number >= MORE; number >>= 7n) this.data[this.size++] = Number(number & 0x7fn) | MORE;
    this.data[this.size++] = Number(number);
  }

  reserve(more) {
    if (this.size + more <= this.data.length) return;
    const larger = Buffer.allocUnsafe(Math.max(this.size + more, 2 * this.size));
    larger.set(this.toBytes());
    this.data = larger;
  }
}

module.exports = { Reader, Writer };
