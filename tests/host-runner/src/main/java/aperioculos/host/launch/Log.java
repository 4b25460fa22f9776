package aperioculos.host.launch;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;

/** Keeps the server's log for tests to read: as text, since events would keep their arguments. */
public final class Log extends AppenderBase<ILoggingEvent> {
  private static final Queue<String> LINES = EvictingQueue.create(10_000);

  /** The latest lines, each as {@code LEVEL message}. */
  public static synchronized List<String> lines() {
    return List.copyOf(LINES);
  }

  public static synchronized void clear() {
    LINES.clear();
  }

  @Override
  protected void append(ILoggingEvent event) {
    var cause = event.getThrowableProxy();
    String trace = cause == null ? "" : "\n" + ThrowableProxyUtil.asString(cause);
    synchronized (Log.class) {
      LINES.add(event.getLevel() + " " + event.getFormattedMessage() + trace);
    }
  }
}
