package judge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The driver's side of the protocol in docs/drivers.md. */
final class Exchange {
  /** What a driver does with its cases. */
  interface Driver {
    void answer(WireReader input, WireWriter answer) throws Throwable;

    /** Undoes what the last case did. False if it cannot. */
    boolean reset() throws Exception;
  }

  private static final int PROTOCOL_VERSION = 1;
  private static final int EXCHANGE_FD = 3;
  private static final int CASES_FD = 4;
  private static final int TURN_FD = 5;

  private static final int COMPLETED = 0;
  private static final int ABORT_REASON = 28;
  private static final int DETAIL = 80;
  private static final int DETAIL_BYTES = 512;
  private static final int VERSION = 608;
  private static final int TIME_CASES = 612;
  private static final int LASTING = 615;
  private static final int RESET_CASES = 616;
  private static final int HEADER_BYTES = 624;
  private static final int RECORDS = 1 << 20;

  private static final int REJECTED = 5;
  private static final int ANSWER_TOO_LONG = 6;

  private final RandomAccessFile file = Descriptors.file(EXCHANGE_FD);
  private final RandomAccessFile cases = Descriptors.file(CASES_FD);
  private final RandomAccessFile turns = Descriptors.file(TURN_FD);
  private final long capacity = file.length() - RECORDS;
  private final ByteBuffer header = littleEndian(HEADER_BYTES);
  private final CaseClock clock = new CaseClock();
  private long completed;
  private long answerBytes;

  Exchange() throws IOException {
    readHeader();
    if (header.getInt(VERSION) != PROTOCOL_VERSION) {
      System.err.println("this driver speaks only version " + PROTOCOL_VERSION);
      leave(1);
    }
  }

  boolean resetsCases() {
    return isSet(RESET_CASES);
  }

  /** Answers batches, and ends the process after the last. Throws what the driver throws. */
  void serve(Driver driver) throws Throwable {
    try {
      do {
        answerBatch(driver);
        System.out.flush();
      } while (isSet(LASTING) && takeTurn());
    } catch (Rejected rejected) {
      reject(rejected.getMessage());
    }
    leave(0);
  }

  /** Ends the process. */
  void reject(String reason) throws IOException {
    abort(REJECTED, reason);
  }

  /** Waits for no thread and no shutdown hook: they are no part of an answer. */
  static void leave(int status) {
    if (System.out != null) System.out.flush();
    Runtime.getRuntime().halt(status);
  }

  private void answerBatch(Driver driver) throws Throwable {
    WireReader batch = new WireReader(Descriptors.readAll(cases));
    answerBytes = 0;
    while (!batch.isDone()) {
      WireReader input = new WireReader(batch.bytes());
      WireWriter answer = new WireWriter();
      clock.start(isSet(TIME_CASES), completed == 0 && batch.isDone() && !isSet(LASTING));
      driver.answer(input, answer);
      writeRecord(clock.microseconds(), answer);
      if (resetsCases() && !driver.reset()) leave(0);
    }
  }

  private void writeRecord(long microseconds, WireWriter answer) throws IOException {
    WireWriter record = new WireWriter();
    record.integer(microseconds);
    record.bytes(answer.toBytes());
    byte[] bytes = record.toBytes();
    if (answerBytes + bytes.length > capacity) abort(ANSWER_TOO_LONG, "");
    write(RECORDS + answerBytes, bytes);
    answerBytes += bytes.length;
    completed++;
    write(COMPLETED, littleEndian(2 * Long.BYTES).putLong(completed).putLong(answerBytes).array());
  }

  /** False if the judge has no more batches. */
  private boolean takeTurn() throws IOException {
    turns.write(0);
    if (turns.read() < 0) return false;
    readHeader();
    return true;
  }

  private void abort(int reason, String detail) throws IOException {
    byte[] text = detail.getBytes(StandardCharsets.UTF_8);
    write(DETAIL, Arrays.copyOf(Arrays.copyOf(text, DETAIL_BYTES - 1), DETAIL_BYTES));
    write(ABORT_REASON, littleEndian(Integer.BYTES).putInt(reason).array());
    leave(1);
  }

  private boolean isSet(int option) {
    return header.get(option) != 0;
  }

  private void readHeader() throws IOException {
    file.seek(0);
    file.readFully(header.array());
  }

  private void write(long offset, byte[] bytes) throws IOException {
    file.seek(offset);
    file.write(bytes);
  }

  private static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
