package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Between a table of nodes and a solution's objects. docs/drivers.md has the form of a table. */
final class NodeTable implements NodeCodec {
  private static final int NO_NODE = -1;

  // The nodes of the present case, which all its arguments and its result share.
  private static Object[] given = {};
  private static List<Object> watched = List.of();

  private final String name;
  private final List<String> fieldNames = new ArrayList<>();
  private final List<String> holds = new ArrayList<>();
  private Class<?> bound;
  private Field[] fields;

  NodeTable(Map<?, ?> json) {
    name = (String) json.get("name");
    for (Object field : (List<?>) json.get("fields")) {
      fieldNames.add((String) ((Map<?, ?>) field).get("name"));
      holds.add((String) ((Map<?, ?>) field).get("holds"));
    }
  }

  @Override
  public String name() {
    return name;
  }

  /** The source of the site's class. Each of its constructors takes the first few fields. */
  String definition() {
    Map<String, String> types = Map.of("integer", "int", "bool", "boolean", "link", name,
        "links", "List<" + name + ">", "integers", "List<Integer>");
    StringBuilder members = new StringBuilder("public " + name + "() {}");
    StringJoiner parameters = new StringJoiner(", ", "public " + name + "(", ")");
    StringJoiner body = new StringJoiner("", "{", "}");
    for (int i = 0; i < holds.size(); i++) {
      String type = types.get(holds.get(i));
      String field = fieldNames.get(i);
      members.append("public " + type + " " + field)
          .append(type.startsWith("List<") ? " = new ArrayList<>();" : ";")
          .append(parameters.add(type + " " + field))
          .append(body.add("this." + field + " = " + field + ";"));
    }
    return "package judge.site; import java.util.*; public class " + name + " {" + members + "}";
  }

  @Override
  public boolean bind(Class<?> type) {
    if (type == bound) return true;
    Field[] found = new Field[fieldNames.size()];
    for (int i = 0; i < found.length; i++) {
      found[i] = NodeType.findField(type, fieldNames.get(i));
      if (found[i] == null) return false;
    }
    bound = type;
    fields = found;
    return true;
  }

  @Override
  public Object read(WireReader in, Class<?> type) throws ReflectiveOperationException {
    bind(type);
    in.list();
    if (!in.takeNull()) readTable(in);
    return readField(in, "link");
  }

  @Override
  public void write(WireWriter out, Object result) throws IllegalAccessException {
    Rows rows = new Rows();
    out.list(2);
    out.integer(rows.of(result));
    for (Object node : watched) rows.of(node);
    WireWriter nowhere = new WireWriter();
    for (int row = 0; row < rows.reached.size(); row++) writeFields(nowhere, rows, row);
    Map<Object, Integer> origins = new IdentityHashMap<>();
    for (int row = 0; row < given.length; row++) origins.put(given[row], row);
    out.list(rows.reached.size());
    for (int row = 0; row < rows.reached.size(); row++) {
      out.list(fields.length + 1);
      writeFields(out, rows, row);
      out.integer(origins.getOrDefault(rows.reached.get(row), NO_NODE));
    }
  }

  /** Numbers the nodes as they are reached. */
  private final class Rows {
    final List<Object> reached = new ArrayList<>();
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();

    int of(Object node) {
      if (node == null) return NO_NODE;
      boolean fits = reached.isEmpty() ? bind(node.getClass()) : bound.isInstance(node);
      if (!fits) throw new Rejected(node, "a " + name);
      if (numbers.putIfAbsent(node, reached.size()) == null) reached.add(node);
      return numbers.get(node);
    }
  }

  private void writeFields(WireWriter out, Rows rows, int row) throws IllegalAccessException {
    for (int i = 0; i < fields.length; i++) {
      writeField(out, rows, fields[i].get(rows.reached.get(row)), holds.get(i));
    }
  }

  private static void writeField(WireWriter out, Rows rows, Object value, String kind) {
    if (kind.equals("bool")) {
      out.bool((Boolean) value);
    } else if (kind.equals("integer")) {
      out.integer(((Number) value).longValue());
    } else if (kind.equals("link")) {
      out.integer(rows.of(value));
    } else {
      List<?> items = value == null ? List.of() : (List<?>) value;
      out.list(items.size());
      for (Object item : items) writeField(out, rows, item, itemKind(kind));
    }
  }

  private void readTable(WireReader in) throws ReflectiveOperationException {
    in.list();
    given = new Object[in.list()];
    Constructor<?> constructor = NodeType.shortestConstructor(bound);
    Object[] blanks = new Object[constructor.getParameterCount()];
    for (int i = 0; i < blanks.length; i++) {
      Class<?> type = constructor.getParameterTypes()[i];
      if (type.isPrimitive()) blanks[i] = type == boolean.class ? (Object) false : (Object) 0;
    }
    for (int row = 0; row < given.length; row++) given[row] = constructor.newInstance(blanks);
    for (Object node : given) {
      in.list();
      for (int i = 0; i < fields.length; i++) fields[i].set(node, readField(in, holds.get(i)));
    }
    watched = readItems(in, "link");
  }

  private static Object readField(WireReader in, String kind) {
    if (kind.equals("bool")) return in.bool();
    if (kind.equals("integer")) return (int) in.integer();
    if (!kind.equals("link")) return readItems(in, itemKind(kind));
    int row = (int) in.integer();
    return row == NO_NODE ? null : given[row];
  }

  private static List<Object> readItems(WireReader in, String kind) {
    List<Object> items = new ArrayList<>();
    for (int left = in.list(); left > 0; left--) items.add(readField(in, kind));
    return items;
  }

  private static String itemKind(String kind) {
    return kind.equals("links") ? "link" : "integer";
  }
}
