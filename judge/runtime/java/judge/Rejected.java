package judge;

/** The result cannot be an answer. */
final class Rejected extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  Rejected(String reason) {
    super(reason);
  }

  Rejected(Object result, String wanted) {
    this("returned " + quote(result) + ", where " + wanted + " is wanted");
  }

  private static String quote(Object value) {
    if (value != null && value.getClass().isArray()) return "an array";
    String text = value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    return text.substring(0, Math.min(text.length(), LONGEST_QUOTE));
  }
}
