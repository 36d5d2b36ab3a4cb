package judge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * One run of a whole program, which uses this in place of java.lang.Runtime. An exit ends the run
 * and not the process: the answer is taken at once, and an error then unwinds the caller. What its
 * catch and finally blocks print on the way is in no answer.
 */
public final class ProgramRuntime {
  /** The program uses this in place of System, for that one method. */
  public static final class SystemExit {
    private SystemExit() {}

    public static void exit(int status) {
      current.exit(status);
    }
  }

  static final class Exited extends Error {
    private static final long serialVersionUID = 1;

    Exited() {
      super(null, null, false, false);
    }
  }

  private static final int STATUS_BITS = 0xFF;
  private static volatile ProgramRuntime current;

  private final StandardStreams streams;
  private final WireWriter answer;
  private final Set<Thread> hooks = new LinkedHashSet<>();
  private volatile boolean isShuttingDown;
  private volatile boolean hasEnded;

  ProgramRuntime(StandardStreams streams, WireWriter answer) {
    this.streams = streams;
    this.answer = answer;
    current = this;
  }

  static void redirect(ClassFile file) {
    file.redirectMember("java/lang/System.exit", "judge/ProgramRuntime$SystemExit");
    file.replaceClass("java/lang/Runtime", "judge/ProgramRuntime");
  }

  boolean hasEnded() {
    return hasEnded;
  }

  /** Runs the hooks, and takes the answer. A second caller waits for the first. */
  synchronized void shutDown(int status) {
    if (hasEnded) return;
    isShuttingDown = true;
    for (Thread hook : hooks) hook.start();
    for (Thread hook : hooks) {
      while (hook.isAlive()) {
        try {
          hook.join();
        } catch (InterruptedException ignored) {
          // A real exit waits on too.
        }
      }
    }
    takeAnswer(status);
  }

  private void takeAnswer(int status) {
    synchronized (answer) {
      if (hasEnded) return;
      answer.integer(status & STATUS_BITS);
      try {
        streams.writePrints(answer);
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
      hasEnded = true;
    }
  }

  public static ProgramRuntime getRuntime() {
    return current;
  }

  public void exit(int status) {
    shutDown(status);
    throw new Exited();
  }

  public void halt(int status) {
    takeAnswer(status);
    throw new Exited();
  }

  public void addShutdownHook(Thread hook) {
    requireRunning();
    synchronized (this) {
      if (!hooks.add(hook)) throw new IllegalArgumentException("the hook was added before");
    }
  }

  public boolean removeShutdownHook(Thread hook) {
    requireRunning();
    synchronized (this) {
      return hooks.remove(hook);
    }
  }

  private void requireRunning() {
    if (isShuttingDown) throw new IllegalStateException("the program is shutting down");
  }

  public static Runtime.Version version() {
    return Runtime.version();
  }

  public int availableProcessors() {
    return Runtime.getRuntime().availableProcessors();
  }

  public long freeMemory() {
    return Runtime.getRuntime().freeMemory();
  }

  public long totalMemory() {
    return Runtime.getRuntime().totalMemory();
  }

  public long maxMemory() {
    return Runtime.getRuntime().maxMemory();
  }

  public void gc() {
    Runtime.getRuntime().gc();
  }
}
