package judge;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers cases with a class Solution or a design class.
 *
 * <p>Usage: FunctionDriver SIGNATURE, in the folder where Build has left the classes.
 */
public final class FunctionDriver implements Exchange.Driver {
  private static final PrintStream ERRORS = System.err;

  private final Signature signature;
  private final Program program;
  private final Settings settings;
  private SolutionClass solution;

  private FunctionDriver(Signature signature, boolean resetsCases) throws Exception {
    this.signature = signature;
    program = new Program(signature.entryClass());
    settings = resetsCases ? new Settings() : null;
    if (resetsCases) program.makeResettable();
  }

  public static void main(String[] arguments) throws Throwable {
    Exchange exchange = new Exchange();
    Api.exchange = exchange;
    try {
      exchange.serve(new FunctionDriver(new Signature(arguments[0]), exchange.resetsCases()));
    } catch (InvocationTargetException wrapper) {
      report(wrapper.getCause());
    } catch (Throwable error) {
      report(error);
    }
  }

  @Override
  public void answer(WireReader input, WireWriter answer) throws ReflectiveOperationException {
    Class<?> type = program.start();
    if (solution == null || solution.type != type) solution = new SolutionClass(type, signature);
    solution.answer(input, answer);
  }

  @Override
  public boolean reset() throws ReflectiveOperationException {
    // The solution runs on the driver's own thread, with the real standard streams.
    return !program.effects().usesThreads && settings.restore() && !System.out.checkError()
        && program.reset();
  }

  /** As Java reports an uncaught error, but without the driver's calls. */
  private static void report(Throwable error) {
    try {
      if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
        error = error.getCause();
      }
      List<StackTraceElement> calls = new ArrayList<>(List.of(error.getStackTrace()));
      while (!calls.isEmpty() && isDriver(calls.get(calls.size() - 1))) {
        calls.remove(calls.size() - 1);
      }
      error.setStackTrace(calls.toArray(new StackTraceElement[0]));
      ERRORS.print("Exception in thread \"main\" ");
      error.printStackTrace(ERRORS);
    } catch (OutOfMemoryError full) {
      ERRORS.println("Exception in thread \"main\" java.lang.OutOfMemoryError");
    } finally {
      Exchange.leave(1);
    }
  }

  private static boolean isDriver(StackTraceElement call) {
    return call.getModuleName() != null || call.getClassName().startsWith("judge.");
  }
}
