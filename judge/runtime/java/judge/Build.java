package judge;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a pasted class into the working folder, and checks that it has what the problem calls.
 *
 * <p>Usage: Build SIGNATURE ENCODING MAIN_FILE FILE...
 */
public final class Build {
  private static final List<String> OPTIONS =
      List.of("-nowarn", "-proc:none", "-Xmaxerrs", "5", "-XDstringConcat=inline", "-d", ".");

  private Build() {}

  public static void main(String[] arguments) throws IOException {
    Signature signature = new Signature(arguments[0]);
    Charset encoding = Charset.forName(arguments[1]);
    List<JavaFileObject> sources = new ArrayList<>();
    for (int i = 3; i < arguments.length; i++) {
      sources.add(new PastedSource(arguments[i], encoding));
    }
    if (signature.hasApi) addApiParent(sources);
    if (signature.table != null && !isBundled(signature.table.name())) {
      sources.add(sourceOf(signature.table));
    }
    if (!compile(sources)) System.exit(1);
    try {
      new SolutionClass(new Program(signature.entryClass()).entryClass(), signature);
    } catch (ClassNotFoundException | NoSuchMethodException lack) {
      PastedSource main = new PastedSource(arguments[2], encoding);
      System.err.println(main.describeAtClass(signature.className, lack.getMessage()));
      System.exit(1);
    }
  }

  /** The site has a solution inherit the API's functions, from a class of any name. */
  private static void addApiParent(List<JavaFileObject> sources) throws IOException {
    StringBuilder code = new StringBuilder();
    for (JavaFileObject source : sources) code.append(source.getCharContent(true)).append('\n');
    String text = code.toString().replaceAll("//.*|/\\*(?s:.*?)\\*/", "");
    Matcher parent = Pattern.compile("class\\s+Solution\\s+extends\\s+(\\w+)").matcher(text);
    if (!parent.find()) return;
    String name = parent.group(1);
    if (Pattern.compile("class\\s+" + name + "\\b").matcher(text).find()) return;
    sources.add(new PastedSource(name + ".java", "class " + name + " extends SolutionParent {}"));
  }

  private static boolean isBundled(String className) {
    return Build.class.getResource("site/" + className + ".class") != null;
  }

  private static JavaFileObject sourceOf(NodeTable table) {
    URI name = URI.create("string:///" + table.name() + ".java");
    return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return table.definition();
      }
    };
  }

  private static boolean compile(List<JavaFileObject> sources) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    boolean succeeded = ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, found, OPTIONS, null, sources).call();
    for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
      if (error.getKind() != Diagnostic.Kind.ERROR) continue;
      boolean hasPlace = error.getSource() instanceof PastedSource && error.getLineNumber() > 0;
      System.err.println(hasPlace ? ((PastedSource) error.getSource()).describe(error) : error);
    }
    return succeeded;
  }
}
