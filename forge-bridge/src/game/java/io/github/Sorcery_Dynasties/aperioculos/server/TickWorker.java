package io.github.Sorcery_Dynasties.aperioculos.server;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The thread on which levels' ticks run while the server goes on with its own. A job that it does
 * not take is no loss: whoever joins a tick runs what has not begun.
 */
final class TickWorker implements Executor {
  private static final Logger LOGGER = LoggerFactory.getLogger(TickWorker.class);
  private static final int MAX_WAITING_JOBS = 64;

  private final ThreadPoolExecutor thread =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MAX_WAITING_JOBS),
          new ThreadFactoryBuilder().setNameFormat("aperioculos-tick").setDaemon(true).build(),
          new ThreadPoolExecutor.DiscardPolicy());
  private final boolean hasSecondCore = Runtime.getRuntime().availableProcessors() > 1;
  private final ActiveConfig config;

  TickWorker(ActiveConfig config) {
    this.config = config;
  }

  @Override
  public void execute(Runnable job) {
    int threads = config.values().performance().threads();
    try {
      if (threads == 0 ? hasSecondCore : threads > 1) {
        thread.execute(job);
      }
    } catch (OutOfMemoryError noThread) {
      LOGGER.warn("No thread could be started, so perception stays on the server's", noThread);
      close();
    }
  }

  void close() {
    thread.shutdown();
  }
}
