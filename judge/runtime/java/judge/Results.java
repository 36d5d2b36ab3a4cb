package judge;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.Collection;

/** Writes what a solution returns as the type that the problem states, or throws Rejected. */
final class Results {
  private static final char LARGEST_BYTE = 0xFF;

  private Results() {}

  static void write(WireWriter out, Object value, ValueType stated) throws IllegalAccessException {
    switch (stated.kind) {
      case "void":
        out.nothing();
        break;
      case "list":
        Object array = asArray(value);
        writeItems(out, array, Array.getLength(array), stated.element);
        break;
      case "node":
        stated.node.write(out, value);
        break;
      case "bool":
        if (!(value instanceof Boolean)) throw new Rejected(value, "a boolean");
        out.bool((Boolean) value);
        break;
      case "char":
        if (!isText(value) || !isOneByte(value.toString())) throw new Rejected(value, "a char");
        out.bytes(new byte[] {(byte) value.toString().charAt(0)});
        break;
      case "string":
        if (!isText(value)) throw new Rejected(value, "a string");
        out.string(value.toString());
        break;
      case "integer":
        if (!isInteger(value)) throw new Rejected(value, "an integer of 64 bits");
        out.integer(((Number) value).longValue());
        break;
      default:
        if (!(value instanceof Number)) throw new Rejected(value, "a real");
        out.real(((Number) value).doubleValue());
    }
  }

  /** Writes as many items of the list as the solution has returned. */
  static void writeFirst(WireWriter out, Object list, Object count, ValueType stated)
      throws IllegalAccessException {
    if (!isInteger(count)) throw new Rejected(count, "a length");
    Object array = asArray(list);
    long length = ((Number) count).longValue();
    if (length < 0 || length > Array.getLength(array)) {
      throw new Rejected("the returned length lies outside the array");
    }
    writeItems(out, array, (int) length, stated.element);
  }

  private static void writeItems(WireWriter out, Object array, int count, ValueType stated)
      throws IllegalAccessException {
    out.list(count);
    if (array instanceof int[] && stated.kind.equals("integer")) {
      for (int i = 0; i < count; i++) out.integer(((int[]) array)[i]);
    } else {
      for (int i = 0; i < count; i++) write(out, Array.get(array, i), stated);
    }
  }

  private static Object asArray(Object list) {
    if (list instanceof Collection) return ((Collection<?>) list).toArray();
    if (list == null || !list.getClass().isArray()) throw new Rejected(list, "a list");
    return list;
  }

  private static boolean isText(Object value) {
    return value instanceof CharSequence || value instanceof Character;
  }

  private static boolean isOneByte(String text) {
    return text.length() == 1 && text.charAt(0) <= LARGEST_BYTE;
  }

  private static boolean isInteger(Object value) {
    return value instanceof Integer || value instanceof Long || value instanceof Short
        || value instanceof Byte
        || value instanceof BigInteger && ((BigInteger) value).bitLength() < Long.SIZE;
  }
}
