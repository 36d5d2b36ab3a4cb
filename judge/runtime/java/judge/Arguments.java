package judge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;

/** Reads arguments as the Java types that a solution declares for them. */
final class Arguments {
  private Arguments() {}

  static boolean fit(List<ValueType> stated, Type[] declared) {
    if (stated.size() != declared.length) return false;
    for (int i = 0; i < declared.length; i++) {
      if (!fits(stated.get(i), declared[i])) return false;
    }
    return true;
  }

  /** The types have to fit. */
  static Object[] read(WireReader in, List<ValueType> stated, Type[] declared)
      throws ReflectiveOperationException {
    Object[] arguments = new Object[declared.length];
    for (int i = 0; i < arguments.length; i++) arguments[i] = read(in, stated.get(i), declared[i]);
    return arguments;
  }

  private static boolean fits(ValueType stated, Type declared) {
    Class<?> type = classOf(declared);
    switch (stated.kind) {
      case "list":
        return (type.isArray() || type.isAssignableFrom(ArrayList.class))
            && fits(stated.element, elementOf(declared));
      case "node": return stated.node.bind(type);
      case "bool": return takes(type, boolean.class, Boolean.class);
      case "char": return takes(type, char.class, Character.class) || type == String.class;
      case "string": return type.isAssignableFrom(String.class);
      case "integer":
        return takes(type, int.class, Integer.class) || takes(type, long.class, Long.class)
            || takes(type, short.class, Short.class) || takes(type, byte.class, Byte.class)
            || takes(type, double.class, Double.class);
      default:
        return takes(type, double.class, Double.class) || takes(type, float.class, Float.class);
    }
  }

  private static Object read(WireReader in, ValueType stated, Type declared)
      throws ReflectiveOperationException {
    Class<?> type = classOf(declared);
    switch (stated.kind) {
      case "list": return readList(in, stated.element, type, elementOf(declared));
      case "node": return stated.node.read(in, type);
      case "bool": return in.bool();
      case "char":
        char letter = (char) Byte.toUnsignedInt(in.bytes()[0]);
        return type == String.class ? String.valueOf(letter) : (Object) letter;
      case "string": return in.string();
      case "integer": return boxInteger(in.integer(), type);
      default:
        double real = in.real();
        return takes(type, double.class, Double.class) ? (Object) real : (Object) (float) real;
    }
  }

  private static Object readList(WireReader in, ValueType stated, Class<?> type, Type element)
      throws ReflectiveOperationException {
    int count = in.list();
    if (type == int[].class) {
      int[] numbers = new int[count];
      for (int i = 0; i < count; i++) numbers[i] = (int) within(in.integer(), Integer.SIZE);
      return numbers;
    }
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), count);
      for (int i = 0; i < count; i++) Array.set(array, i, read(in, stated, element));
      return array;
    }
    List<Object> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) list.add(read(in, stated, element));
    return list;
  }

  private static Object boxInteger(long number, Class<?> type) {
    if (type == int.class || type == Integer.class) return (int) within(number, Integer.SIZE);
    if (type == short.class || type == Short.class) return (short) within(number, Short.SIZE);
    if (type == byte.class || type == Byte.class) return (byte) within(number, Byte.SIZE);
    if (type == double.class || type == Double.class) return (double) number;
    // The items of a List without a type argument are taken to be Integer, where they can be.
    if (type != long.class && type != Long.class && number == (int) number) return (int) number;
    return number;
  }

  private static long within(long number, int bits) {
    int unused = Long.SIZE - bits;
    if (number << unused >> unused == number) return number;
    throw new Rejected(
        "the argument " + number + " does not fit the " + bits + " bits of its parameter");
  }

  private static boolean takes(Class<?> type, Class<?> primitive, Class<?> box) {
    return type == primitive || type.isAssignableFrom(box);
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof Class) return (Class<?>) type;
    if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return classOf(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable) return classOf(((TypeVariable<?>) type).getBounds()[0]);
    return Array.newInstance(classOf(elementOf(type)), 0).getClass();
  }

  private static Type elementOf(Type list) {
    if (list instanceof Class && ((Class<?>) list).isArray()) {
      return ((Class<?>) list).getComponentType();
    }
    if (list instanceof ParameterizedType) {
      return ((ParameterizedType) list).getActualTypeArguments()[0];
    }
    if (list instanceof GenericArrayType) {
      return ((GenericArrayType) list).getGenericComponentType();
    }
    if (list instanceof WildcardType) return elementOf(((WildcardType) list).getUpperBounds()[0]);
    return Object.class;
  }
}
