package aperioculos.host.launch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Marker;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** The server's log: INFO and above go to standard error, and are kept for tests to read. */
public final class Log implements SLF4JServiceProvider {
  private static final int KEPT_LINES = 10_000;
  private static final Deque<String> LINES = new ArrayDeque<>();

  /** The latest lines, each as {@code LEVEL message}. */
  public static synchronized List<String> lines() {
    return List.copyOf(LINES);
  }

  public static synchronized void clear() {
    LINES.clear();
  }

  private static synchronized void write(String line) {
    LINES.add(line);
    if (LINES.size() > KEPT_LINES) {
      LINES.remove();
    }
    System.err.println(line);
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return name -> new Writer();
  }

  @Override
  public IMarkerFactory getMarkerFactory() {
    return new BasicMarkerFactory();
  }

  @Override
  public MDCAdapter getMDCAdapter() {
    return new NOPMDCAdapter();
  }

  @Override
  public String getRequestedApiVersion() {
    return "2.0";
  }

  @Override
  public void initialize() {}

  private static final class Writer extends LegacyAbstractLogger {
    private static final long serialVersionUID = 1;

    @Override
    public boolean isTraceEnabled() {
      return false;
    }

    @Override
    public boolean isDebugEnabled() {
      return false;
    }

    @Override
    public boolean isInfoEnabled() {
      return true;
    }

    @Override
    public boolean isWarnEnabled() {
      return true;
    }

    @Override
    public boolean isErrorEnabled() {
      return true;
    }

    @Override
    protected String getFullyQualifiedCallerName() {
      return null;
    }

    @Override
    protected void handleNormalizedLoggingCall(
        org.slf4j.event.Level level,
        Marker marker,
        String pattern,
        Object[] arguments,
        Throwable cause) {
      write(
          level
              + " "
              + MessageFormatter.basicArrayFormat(pattern, arguments)
              + (cause == null
                  ? ""
                  : "\n" + com.google.common.base.Throwables.getStackTraceAsString(cause)));
    }
  }
}
