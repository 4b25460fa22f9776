package io.github.Sorcery_Dynasties.instincts.mob;

import java.util.ArrayDeque;
import java.util.Deque;

/** Spreads path searches over ticks, in the order in which they were asked for. */
final class PathQueue {
  private final Deque<Walker> waiting = new ArrayDeque<>();

  void add(Walker walker) {
    waiting.add(walker);
  }

  void serve(int searches) {
    int left = searches;
    for (int asked = waiting.size(); asked > 0 && left > 0; asked--) {
      if (waiting.remove().takeTurn()) {
        left--;
      }
    }
  }
}
