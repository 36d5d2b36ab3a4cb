package judge;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes values in the wire format of docs/drivers.md. */
final class WireWriter {
  private static final int LONGEST_HEAD = 11;

  private byte[] data = new byte[64];
  private int size;

  byte[] toBytes() {
    return Arrays.copyOf(data, size);
  }

  void nothing() {
    tag('n');
  }

  void bool(boolean value) {
    tag(value ? 't' : 'f');
  }

  void integer(long value) {
    head('i', (value << 1) ^ (value >> 63));
  }

  void real(double value) {
    head('r', Double.doubleToLongBits(value));
  }

  /** Starts a list, whose items are written next. */
  void list(int count) {
    head('[', count);
  }

  void bytes(byte[] bytes) {
    head('s', bytes.length);
    reserve(bytes.length);
    System.arraycopy(bytes, 0, data, size, bytes.length);
    size += bytes.length;
  }

  void string(String text) {
    bytes(text.getBytes(StandardCharsets.UTF_8));
  }

  private void tag(char tag) {
    reserve(LONGEST_HEAD);
    data[size++] = (byte) tag;
  }

  private void head(char tag, long number) {
    tag(tag);
    for (; number >>> 7 != 0; number >>>= 7) data[size++] = (byte) (number | 0x80);
    data[size++] = (byte) number;
  }

  private void reserve(int more) {
    if (size + more > data.length) data = Arrays.copyOf(data, Math.max(size + more, 2 * size));
  }
}
