package judge;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a program with a main once for each case, in one Java machine.
 *
 * <p>Usage: ProgramDriver CLASS, in the folder of its classes.
 */
public final class ProgramDriver implements Exchange.Driver {
  /** How long to wait for a thread before looking whether another has called exit. */
  private static final long POLL_MILLISECONDS = 5;
  /** How long a thread may take to end after an exit, before the process is given up. */
  private static final long UNWIND_MILLISECONDS = 20;

  private final Program program;
  private final Settings settings = new Settings();
  private final StandardStreams streams = new StandardStreams();
  private final Thread driverThread = Thread.currentThread();
  private MainMethod main;
  private volatile int status;
  private volatile boolean isMachineInDoubt;

  private ProgramDriver(String className) throws Exception {
    program = new Program(className);
    program.makeResettable(new Program.Rewrite() {
      @Override
      public void apply(ClassFile file) {
        StandardStreams.redirect(file);
        ProgramRuntime.redirect(file);
      }
    });
  }

  public static void main(String[] arguments) throws Throwable {
    new Exchange().serve(new ProgramDriver(arguments[0]));
  }

  @Override
  public void answer(WireReader input, WireWriter answer) throws Exception {
    String[] arguments = input.strings();
    streams.open(input.bytes());
    ProgramRuntime runtime = new ProgramRuntime(streams, answer);
    status = 0;
    Effects effects = program.effects();
    if (effects.usesThreads && effects.reachesMainThread) {
      new Thread("main") {
        @Override
        public void run() {
          runMain(arguments);
        }
      }.start();
    } else {
      runMain(arguments); // A new thread would cost more than a small case.
    }
    if (effects.usesThreads) awaitThreads(runtime);
    runtime.shutDown(status);
  }

  @Override
  public boolean reset() throws Exception {
    if (program.effects().usesThreads) {
      for (Thread thread : otherThreads()) thread.join(UNWIND_MILLISECONDS);
      if (!otherThreads().isEmpty()) return false;
    }
    return !isMachineInDoubt && settings.restore() && program.reset();
  }

  private void runMain(String[] arguments) {
    try {
      Class<?> entry = program.start();
      if (main == null || main.type != entry) main = new MainMethod(entry);
      main.call(arguments);
    } catch (InvocationTargetException wrapper) {
      handleUncaught(wrapper.getCause());
    } catch (Throwable error) {
      handleUncaught(error);
    }
  }

  private void handleUncaught(Throwable error) {
    if (error instanceof ProgramRuntime.Exited) return;
    status = 1;
    // An error such as a stack overflow may have stopped the library halfway through a change.
    if (error instanceof Error) isMachineInDoubt = true;
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    } catch (Throwable ignored) {
      // Java ignores what a handler throws.
    }
  }

  /** Waits for an exit, or until only daemon threads are left. */
  private void awaitThreads(ProgramRuntime runtime) throws InterruptedException {
    while (!runtime.hasEnded()) {
      Thread awaited = null;
      for (Thread thread : otherThreads()) {
        if (!thread.isDaemon()) awaited = thread;
      }
      if (awaited == null) return;
      awaited.join(POLL_MILLISECONDS);
    }
  }

  private List<Thread> otherThreads() {
    Thread[] threads = new Thread[2];
    int count;
    while ((count = Thread.enumerate(threads)) == threads.length) threads = new Thread[2 * count];
    List<Thread> others = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      if (threads[i] != driverThread) others.add(threads[i]);
    }
    return others;
  }
}
