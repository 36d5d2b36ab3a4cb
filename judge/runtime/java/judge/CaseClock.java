package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Measures the CPU time of a case. */
final class CaseClock {
  private static final long NANOSECONDS_IN_A_MICROSECOND = 1000;

  private ThreadMXBean threads;
  private boolean isTimed;
  private long started;

  /**
   * Loading the CPU clock makes a start a third slower. So the only case of a process is timed by
   * the wall clock, which the judge caps at the CPU time of the process.
   */
  void start(boolean isTimed, boolean isOnlyCase) {
    this.isTimed = isTimed;
    if (isTimed && !isOnlyCase && threads == null) threads = ManagementFactory.getThreadMXBean();
    started = now();
  }

  long microseconds() {
    return (now() - started) / NANOSECONDS_IN_A_MICROSECOND;
  }

  private long now() {
    if (!isTimed) return 0;
    return threads == null ? System.nanoTime() : threads.getCurrentThreadCpuTime();
  }
}
