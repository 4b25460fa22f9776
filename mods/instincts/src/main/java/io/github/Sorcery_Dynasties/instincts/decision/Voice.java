package io.github.Sorcery_Dynasties.instincts.decision;

/** When a mob calls its allies. */
public final class Voice {
  private long quietUntil = Long.MIN_VALUE;

  /** 0 for a mob that found the enemy itself, else one more than its caller's. */
  private int relay;

  public boolean mayCall(long now, int maxRelays) {
    return now >= quietUntil && relay <= maxRelays;
  }

  /** After its own call, and after a neighbour's that said the same. */
  public void keepQuiet(long now, int ticks) {
    quietUntil = now + ticks;
  }

  public void answer(Voice caller) {
    relay = caller.relay + 1;
  }

  /** The alarm is over. */
  public void calm() {
    relay = 0;
  }
}
