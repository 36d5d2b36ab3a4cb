package judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** As much of JSON as a signature uses: no spaces, no escapes, and only whole numbers. */
final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  static Map<?, ?> parseObject(String text) {
    return (Map<?, ?>) new Json(text).value();
  }

  private Object value() {
    if (take("{")) {
      Map<Object, Object> members = new HashMap<>();
      for (; !take("}"); take(",")) {
        Object name = value();
        take(":");
        members.put(name, value());
      }
      return members;
    }
    if (take("[")) {
      List<Object> items = new ArrayList<>();
      for (; !take("]"); take(",")) items.add(value());
      return items;
    }
    if (take("null")) return null;
    if (take("true")) return true;
    if (take("false")) return false;
    int start = at;
    if (take("\"")) {
      at = text.indexOf('"', at) + 1;
      return text.substring(start + 1, at - 1);
    }
    while (",]}".indexOf(text.charAt(at)) < 0) at++;
    return Long.valueOf(text.substring(start, at));
  }

  private boolean take(String word) {
    if (!text.startsWith(word, at)) return false;
    at += word.length();
    return true;
  }
}
