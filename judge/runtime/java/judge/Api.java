package judge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** What the file of a hidden API may use. The names are the same in every language. */
public final class Api {
  /** The class and the method of that file through which the solution is called. */
  static final String CALLER = "SolutionCaller";
  static final String CALL = "call_solution";

  private static final int SPARE_LETTERS = 1024;
  private static final Map<String, Long> budgets = new HashMap<>();
  private static final Map<String, Long> calls = new HashMap<>();
  static Exchange exchange;

  private Api() {}

  static void beginCase(Map<String, Long> stated) {
    budgets.clear();
    budgets.putAll(stated);
    calls.clear();
  }

  /** Ends the process, since a solution could catch an exception. */
  public static void reject(Object... words) {
    StringJoiner message = new StringJoiner(" ");
    for (Object word : words) message.add(String.valueOf(word));
    try {
      exchange.reject(message.toString());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public static void limit_calls(String function, long most) {
    budgets.put(function, Math.min(most, budgets.getOrDefault(function, most)));
  }

  public static void count_call(String function) {
    Long most = budgets.get(function);
    if (most == null) return;
    long made = calls.getOrDefault(function, 0L) + 1;
    calls.put(function, made);
    if (made > most) reject("stopped at call", made, "to", function + ": the budget is", most);
  }

  public static int len(Object items) {
    if (items instanceof String) return ((String) items).length();
    return items instanceof Collection ? ((Collection<?>) items).size() : Array.getLength(items);
  }

  public static int item(int[] items, long index) {
    return items[(int) index];
  }

  public static char item(String text, int index) {
    return text.charAt(index);
  }

  public static boolean equal(Object first, Object second) {
    return first.equals(second);
  }

  public static <T> T[] copy_of(T[] items) {
    return items.clone();
  }

  public static char[] letters(int count) {
    return new char[count + SPARE_LETTERS];
  }

  /** The nodes that a root leads to, through fields of its own class and lists of them. */
  public static Set<Object> nodes_of(Object root) {
    Set<Object> nodes = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>();
    if (root != null) waiting.add(root);
    while (!waiting.isEmpty()) {
      Object next = waiting.pop();
      if (next instanceof Collection) {
        for (Object child : (Collection<?>) next) {
          if (child != null) waiting.add(child);
        }
      } else if (root.getClass().isInstance(next) && nodes.add(next)) {
        addFields(next, root.getClass(), waiting);
      }
    }
    return nodes;
  }

  private static void addFields(Object node, Class<?> type, Deque<Object> waiting) {
    for (Field field : type.getDeclaredFields()) {
      try {
        Object value = field.trySetAccessible() ? field.get(node) : null;
        if (value != null) waiting.add(value);
      } catch (IllegalAccessException error) {
        throw new IllegalStateException(error);
      }
    }
  }
}
