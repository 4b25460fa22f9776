package aperioculos.host.world;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The game's threads for disk work. A test can wait for them, as its ticks take no time. */
public final class IoPool extends ThreadPoolExecutor {
  public static final IoPool INSTANCE = new IoPool();

  private int unfinished;

  private IoPool() {
    super(
        0,
        Integer.MAX_VALUE,
        1,
        TimeUnit.MINUTES,
        new SynchronousQueue<>(),
        new ThreadFactoryBuilder().setDaemon(true).setNameFormat("IO-Worker-%d").build());
  }

  @Override
  public synchronized void execute(Runnable job) {
    unfinished++;
    super.execute(job);
  }

  @Override
  protected synchronized void afterExecute(Runnable job, Throwable thrown) {
    unfinished--;
    notifyAll();
  }

  public synchronized void awaitIdle() {
    try {
      while (unfinished > 0) {
        wait();
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
