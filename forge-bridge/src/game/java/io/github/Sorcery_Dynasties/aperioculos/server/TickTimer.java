package io.github.Sorcery_Dynasties.aperioculos.server;

import java.util.Arrays;

/**
 * The server thread's time that perception took in the latest ticks, without listeners, hooks and
 * queries.
 */
public final class TickTimer {
  private final long[] nanos = new long[200];
  private long count;

  private long current;

  void add(long spentNanos) {
    current += spentNanos;
  }

  void tickEnded() {
    nanos[(int) (count++ % nanos.length)] = current;
    current = 0;
  }

  public double meanMillis() {
    return Arrays.stream(nanos).limit(count).average().orElse(0) / 1e6;
  }

  public double longestMillis() {
    return Arrays.stream(nanos).max().orElse(0) / 1e6;
  }
}
