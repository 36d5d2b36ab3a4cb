package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads and writes linked nodes, of the site's class or the solution's own. A list is a tree with
 * one link a node, so level order serves both.
 */
final class NodeType implements NodeCodec {
  private final String name;
  private final String noun;
  private final List<?> linkNames;

  private Class<?> bound;
  private Field value;
  private Field[] links;
  private Constructor<?> constructor;

  NodeType(Map<?, ?> json) {
    name = (String) json.get("name");
    noun = (String) json.get("noun");
    linkNames = (List<?>) json.get("links");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean bind(Class<?> type) {
    if (type == bound) return true;
    Field[] found = new Field[linkNames.size()];
    for (int i = 0; i < found.length; i++) {
      found[i] = findField(type, (String) linkNames.get(i));
      if (found[i] == null) return false;
    }
    Field foundValue = findField(type, "val");
    if (foundValue == null) return false;
    bound = type;
    links = found;
    value = foundValue;
    constructor = null;
    return true;
  }

  @Override
  public Object read(WireReader in, Class<?> type) throws ReflectiveOperationException {
    bind(type);
    List<Object> nodes = new ArrayList<>();
    int count = in.list();
    for (int i = 0; i < count; i++) {
      if (in.takeNull()) continue;
      Object node = make((int) in.integer());
      if (i > 0) links[(i - 1) % links.length].set(nodes.get((i - 1) / links.length), node);
      nodes.add(node);
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  @Override
  public void write(WireWriter out, Object root) throws IllegalAccessException {
    if (root != null && !bind(root.getClass())) throw new Rejected(root, "a " + name);
    List<Object> order = levelOrder(root);
    out.list(order.size());
    for (Object node : order) {
      if (node == null) out.nothing();
      else out.integer(((Number) value.get(node)).longValue());
    }
  }

  private List<Object> levelOrder(Object root) throws IllegalAccessException {
    List<Object> order = new ArrayList<>();
    order.add(root);
    Set<Object> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int at = 0, depth = 1; at < order.size(); depth++) {
      for (int levelEnd = order.size(); at < levelEnd; at++) {
        Object node = order.get(at);
        if (node == null) continue;
        distinct.add(node);
        // A node may be shared. It may not lead back to itself.
        if (depth > distinct.size()) throw new Rejected("the returned " + noun + " has a cycle");
        for (Field link : links) order.add(link.get(node));
      }
    }
    int end = order.size();
    while (end > 0 && order.get(end - 1) == null) end--;
    return order.subList(0, end);
  }

  private Object make(int number) throws ReflectiveOperationException {
    if (constructor == null) constructor = shortestConstructor(bound);
    Class<?>[] parameters = constructor.getParameterTypes();
    Object[] arguments = new Object[parameters.length];
    for (int i = 0; i < arguments.length; i++) {
      if (parameters[i].isPrimitive()) arguments[i] = number;
    }
    Object node = constructor.newInstance(arguments);
    value.set(node, number);
    return node;
  }

  static Constructor<?> shortestConstructor(Class<?> type) {
    Constructor<?> shortest = null;
    for (Constructor<?> other : type.getDeclaredConstructors()) {
      if (shortest == null || other.getParameterCount() < shortest.getParameterCount()) {
        shortest = other;
      }
    }
    shortest.setAccessible(true);
    return shortest;
  }

  static Field findField(Class<?> type, String name) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name) && field.trySetAccessible()) return field;
      }
    }
    return null;
  }
}
