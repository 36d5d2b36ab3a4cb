package judge;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads values in the wire format of docs/drivers.md. The judge sends only well-formed ones. */
final class WireReader {
  private final byte[] data;
  private int at;

  WireReader(byte[] data) {
    this.data = data;
  }

  boolean isDone() {
    return at == data.length;
  }

  /** Passes over the next value if that is null. */
  boolean takeNull() {
    if (data[at] != 'n') return false;
    at++;
    return true;
  }

  boolean bool() {
    return data[at++] == 't';
  }

  long integer() {
    long number = number();
    return (number >>> 1) ^ -(number & 1);
  }

  double real() {
    return data[at] == 'i' ? integer() : Double.longBitsToDouble(number());
  }

  /** The size of the list whose items follow. */
  int list() {
    return (int) number();
  }

  byte[] bytes() {
    int size = (int) number();
    at += size;
    return Arrays.copyOfRange(data, at - size, at);
  }

  String string() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  String[] strings() {
    String[] strings = new String[list()];
    for (int i = 0; i < strings.length; i++) strings[i] = string();
    return strings;
  }

  /** The number after a tag. */
  private long number() {
    at++;
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = data[at++];
      number |= (part & 0x7FL) << shift;
      if (part >= 0) return number;
    }
  }
}
