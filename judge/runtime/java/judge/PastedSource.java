package judge;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.SimpleJavaFileObject;

/**
 * A source with the imports that the site implies. They take no line of their own, and errors are
 * shown in the text without them. A class that the source defines or imports hides theirs.
 */
final class PastedSource extends SimpleJavaFileObject {
  private static final String IMPORTS = "import " + String.join(".*;import ",
      "java.io", "java.math", "java.text", "java.time", "java.util", "java.util.concurrent",
      "java.util.concurrent.atomic", "java.util.concurrent.locks", "java.util.function",
      "java.util.regex", "java.util.stream", "javafx.util", "judge.site") + ".*;";
  private static final Pattern PACKAGE =
      Pattern.compile("(?>\\s+|//.*|/\\*(?s:.*?)\\*/)*+package\\s[^;]*;");

  private final String path;
  private final String text;
  private final int importsAt;

  PastedSource(String path, Charset encoding) throws IOException {
    this(path, read(path, encoding));
  }

  PastedSource(String path, String text) {
    super(new File(path).toURI(), Kind.SOURCE);
    this.path = path;
    this.text = text;
    Matcher declaration = PACKAGE.matcher(text);
    importsAt = declaration.lookingAt() ? declaration.end() : 0;
  }

  private static String read(String path, Charset encoding) throws IOException {
    try (InputStream in = new FileInputStream(path)) {
      return new String(in.readAllBytes(), encoding);
    }
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text.substring(0, importsAt) + IMPORTS + text.substring(importsAt);
  }

  /** Any class may be public in it. */
  @Override
  public boolean isNameCompatible(String name, Kind kind) {
    return kind == Kind.SOURCE && !name.endsWith("-info");
  }

  /** In the form that javac prints. */
  String describe(Diagnostic<?> error) {
    int at = (int) error.getPosition();
    if (at > importsAt) at = Math.min(Math.max(importsAt, at - IMPORTS.length()), text.length());
    int start = text.lastIndexOf('\n', at - 1) + 1;
    String line = text.substring(start, (text + "\n").indexOf('\n', at));
    String pointer = text.substring(start, at).replaceAll("[^\t]", " ") + "^";
    String[] message = error.getMessage(null).split("\n", 2);
    return String.join("\n", heading(at, message[0]), line, pointer)
        + (message.length > 1 ? "\n" + message[1] : "");
  }

  /** An error at the line of a class, or at the first line if there is no such class. */
  String describeAtClass(String className, String message) {
    Matcher found = Pattern.compile("(?m)^[\\w \t]*class\\s+" + className + "\\b").matcher(text);
    return heading(found.find() ? found.start() : 0, message);
  }

  private String heading(int at, String message) {
    return path + ":" + text.substring(0, at).split("\n", -1).length + ": error: " + message;
  }
}
