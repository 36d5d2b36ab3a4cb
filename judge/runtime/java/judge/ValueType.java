package judge;

import java.util.List;
import java.util.Map;

/** The type of an argument or a result, as the problem states it. */
final class ValueType {
  /** One of void, bool, char, integer, real, string, list and node. */
  final String kind;
  /** Null unless this is a list. */
  final ValueType element;
  /** Null unless this is a node. */
  final NodeCodec node;

  /** From a pair: a scalar's name or a node type, and the number of lists around it. */
  ValueType(Object json) {
    this(((List<?>) json).get(0), (Long) ((List<?>) json).get(1));
  }

  private ValueType(Object base, long depth) {
    element = depth > 0 ? new ValueType(base, depth - 1) : null;
    node = depth == 0 && base instanceof Map ? NodeCodec.of((Map<?, ?>) base) : null;
    kind = element != null ? "list" : node != null ? "node" : (String) base;
  }

  /** As a Java solution might declare it. */
  @Override
  public String toString() {
    switch (kind) {
      case "list": return element + "[]";
      case "node": return node.name();
      case "bool": return "boolean";
      case "integer": return "int";
      case "real": return "double";
      case "string": return "String";
      default: return kind;
    }
  }
}
