package aperioculos.gametest.play;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The server thread's CPU time, which a busy machine does not stretch as it does the clock. */
final class TickClock {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private long resumedAt = THREADS.getCurrentThreadCpuTime();

  /** Since the last call of either method. */
  double readMillis() {
    long since = resumedAt;
    restart();
    return (resumedAt - since) / 1e6;
  }

  void restart() {
    resumedAt = THREADS.getCurrentThreadCpuTime();
  }
}
