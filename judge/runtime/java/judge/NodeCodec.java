package judge;

import java.util.Map;

/** Reads and writes the nodes of one type, of the site's class or the solution's own. */
interface NodeCodec {
  static NodeCodec of(Map<?, ?> json) {
    return json.containsKey("fields") ? new NodeTable(json) : new NodeType(json);
  }

  String name();

  /** Whether the class has the fields of this type. If so, they are the ones used from now on. */
  boolean bind(Class<?> type);

  Object read(WireReader in, Class<?> type) throws ReflectiveOperationException;

  void write(WireWriter out, Object root) throws IllegalAccessException;
}
