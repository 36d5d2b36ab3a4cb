package judge;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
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
    List<PastedSource> sources = new ArrayList<>();
    for (int i = 3; i < arguments.length; i++) {
      sources.add(new PastedSource(arguments[i], encoding));
    }
    if (!compile(sources)) System.exit(1);
    try {
      new SolutionClass(new Program(signature.className).entryClass(), signature);
    } catch (ClassNotFoundException | NoSuchMethodException lack) {
      PastedSource main = new PastedSource(arguments[2], encoding);
      System.err.println(main.describeAtClass(signature.className, lack.getMessage()));
      System.exit(1);
    }
  }

  private static boolean compile(List<PastedSource> sources) {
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
