package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.level.Senses;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** Hits and deaths, which can happen on any thread and in the middle of a question. */
final class CombatQueue {
  private final Queue<Consumer<Senses>> unsent = new ConcurrentLinkedQueue<>();

  /** Their events are still to come, so senses that are replaced before then lose them. */
  private final List<Consumer<Senses>> sentThisTick = new ArrayList<>();

  void add(Consumer<Senses> report) {
    unsent.add(report);
  }

  void sendTo(Senses senses) {
    for (var report = unsent.poll(); report != null; report = unsent.poll()) {
      sentThisTick.add(report);
      report.accept(senses);
    }
  }

  /** Only once, in case one of them is what made the engine fail. */
  void sendAgainTo(Senses replacement) {
    List<Consumer<Senses>> reports = List.copyOf(sentThisTick);
    sentThisTick.clear();
    reports.forEach(report -> report.accept(replacement));
  }

  void tickEnded() {
    sentThisTick.clear();
  }
}
