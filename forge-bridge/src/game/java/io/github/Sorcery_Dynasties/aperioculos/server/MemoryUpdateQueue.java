package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * Hits, deaths and what mods tell mobs, which can come on any thread and in the middle of a
 * question.
 */
final class MemoryUpdateQueue {
  private final Queue<Consumer<LevelBackend>> unsent = new ConcurrentLinkedQueue<>();

  /** Their events are still to come, so a backend that is replaced before then loses them. */
  private final List<Consumer<LevelBackend>> sentThisTick = new ArrayList<>();

  void add(Consumer<LevelBackend> report) {
    unsent.add(report);
  }

  void sendTo(LevelBackend backend) {
    for (var report = unsent.poll(); report != null; report = unsent.poll()) {
      sentThisTick.add(report);
      report.accept(backend);
    }
  }

  /** Only once, in case one of them is what made the engine fail. */
  void sendAgainTo(LevelBackend replacement) {
    List<Consumer<LevelBackend>> reports = List.copyOf(sentThisTick);
    sentThisTick.clear();
    reports.forEach(report -> report.accept(replacement));
  }

  void tickEnded() {
    sentThisTick.clear();
  }
}
