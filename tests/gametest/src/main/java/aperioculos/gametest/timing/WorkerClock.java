package aperioculos.gametest.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The processor time of Aperi Oculos's workers. Java does not know them, so Linux is asked. */
public final class WorkerClock {
  private static final Path THREADS = Path.of("/proc/self/task");

  private WorkerClock() {}

  /** Not a number on other systems. */
  public static double nanos() {
    try (Stream<Path> threads = Files.list(THREADS)) {
      return threads.mapToLong(WorkerClock::nanosIfWorker).sum();
    } catch (IOException e) {
      return Double.NaN;
    }
  }

  private static long nanosIfWorker(Path thread) {
    try {
      return Files.readString(thread.resolve("comm")).startsWith("aperi")
          ? Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ")[0])
          : 0;
    } catch (IOException threadHasEnded) {
      return 0;
    }
  }
}
