package aperioculos.soak;

import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.minecraft.server.level.ServerLevel;

/**
 * The process's memory after a full collection, in KiB.
 *
 * @param resident all of the process, or 0 where the system does not tell
 */
record Footprint(long heap, long direct, long resident) {
  private static final Path STATUS = Path.of("/proc/self/status");

  /** The compiler's arenas and the allocator's spare pages come and go within the last figure. */
  private static final Footprint ALLOWED_GROWTH = new Footprint(2048, 4096, 16_384);

  static Footprint measure() throws IOException, InterruptedException {
    collect();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    long direct =
        ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
            .mapToLong(BufferPoolMXBean::getMemoryUsed)
            .sum();
    long resident =
        (Files.exists(STATUS) ? Files.readAllLines(STATUS) : List.<String>of())
            .stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    return new Footprint(heap / 1024, direct / 1024, resident);
  }

  /** One of the engine's counters. */
  static int count(ServerLevel level, String name) {
    return LevelPerception.of(level).ask(LevelBackend::stats).get(name).getAsInt();
  }

  /** How many are still held after a full collection. */
  static long survivors(List<? extends Reference<?>> references) throws InterruptedException {
    collect();
    return references.stream().filter(reference -> !reference.refersTo(null)).count();
  }

  /** The pauses are for the thread that frees direct buffers. */
  private static void collect() throws InterruptedException {
    for (int i = 0; i < 3; i++) {
      System.gc();
      Thread.sleep(50);
    }
  }

  void checkFlatSince(Footprint before) {
    if (heap - before.heap > ALLOWED_GROWTH.heap
        || direct - before.direct > ALLOWED_GROWTH.direct
        || resident - before.resident > ALLOWED_GROWTH.resident) {
      throw new AssertionError("Memory has grown from " + before + " to " + this);
    }
  }

  @Override
  public String toString() {
    return "heap %d KiB, direct %d KiB, process %d KiB".formatted(heap, direct, resident);
  }
}
