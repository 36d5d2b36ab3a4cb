package judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the problem asks for: a class and its methods. */
final class Signature {
  static final class Call {
    final List<ValueType> parameters = new ArrayList<>();
    final ValueType result;

    private Call(Map<?, ?> json) {
      for (Object type : (List<?>) json.get("parameters")) parameters.add(new ValueType(type));
      result = new ValueType(json.get("result"));
    }
  }

  final String className;
  final boolean isDesign;
  /** The name of the function or of the constructor, then other names that it may have. */
  final List<String> names = new ArrayList<>();
  /** The index of the argument that holds the answer, or -1. */
  final int inPlace;
  final Map<String, Call> calls = new HashMap<>();
  final boolean hasApi;
  /** By function of the hidden API, the most calls in one case. */
  final Map<String, Long> budgets = new HashMap<>();
  /** Null unless the nodes travel as a table. */
  final NodeTable table;

  Signature(String text) {
    Map<?, ?> json = Json.parseObject(text);
    className = (String) json.get("class");
    isDesign = (Boolean) json.get("design");
    for (Object name : (List<?>) json.get("names")) names.add((String) name);
    table = json.containsKey("table") ? new NodeTable((Map<?, ?>) json.get("table")) : null;
    Long changed = (Long) json.get("in_place");
    inPlace = changed == null ? -1 : changed.intValue();
    for (Map.Entry<?, ?> method : ((Map<?, ?>) json.get("methods")).entrySet()) {
      calls.put((String) method.getKey(), new Call((Map<?, ?>) method.getValue()));
    }
    Map<?, ?> api = (Map<?, ?>) json.get("api");
    hasApi = api != null;
    if (!hasApi) return;
    for (Map.Entry<?, ?> budget : ((Map<?, ?>) api.get("budgets")).entrySet()) {
      budgets.put((String) budget.getKey(), (Long) budget.getValue());
    }
  }

  /** The class that the driver calls first. */
  String entryClass() {
    return hasApi ? Api.CALLER : className;
  }
}
