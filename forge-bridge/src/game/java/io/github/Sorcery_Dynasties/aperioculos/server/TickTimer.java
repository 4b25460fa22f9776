package io.github.Sorcery_Dynasties.aperioculos.server;

import java.util.Arrays;

/** The time that perception took in the latest ticks, without listeners, hooks and queries. */
public final class TickTimer {
  private final long[] nanos = new long[200];
  private long count;

  void record(long tickNanos) {
    nanos[(int) (count++ % nanos.length)] = tickNanos;
  }

  public double meanMillis() {
    return Arrays.stream(nanos).limit(count).average().orElse(0) / 1e6;
  }

  public double longestMillis() {
    return Arrays.stream(nanos).max().orElse(0) / 1e6;
  }
}
