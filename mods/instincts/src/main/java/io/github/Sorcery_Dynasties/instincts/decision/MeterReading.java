package io.github.Sorcery_Dynasties.instincts.decision;

/** What one player's meter shows. Bad news shows at once, and good news once it has lasted. */
public final class MeterReading {
  private static final int HOLD_TICKS = 20;

  /** Being seen again sooner than this is the same discovery. */
  private static final int REDISCOVERY_TICKS = 100;

  private Exposure exposure = Exposure.HIDDEN;
  private double fill;
  private long heldUntil = Long.MIN_VALUE;
  private long visibleUntil = Long.MIN_VALUE;
  private long discoveredUntil = Long.MIN_VALUE;

  /** Returns whether this is the moment of discovery. */
  public boolean update(Exposure actual, double awareness, long now) {
    if (actual.compareTo(exposure) >= 0 || now >= heldUntil) {
      exposure = actual;
      heldUntil = now + HOLD_TICKS;
    }
    fill = exposure == Exposure.SEEN ? 1 : awareness;
    if (exposure != Exposure.HIDDEN || awareness > 0) {
      visibleUntil = now + HOLD_TICKS;
    }
    if (actual != Exposure.SEEN) {
      return false;
    }
    boolean isDiscovery = now >= discoveredUntil;
    discoveredUntil = now + REDISCOVERY_TICKS;
    return isDiscovery;
  }

  public Exposure exposure() {
    return exposure;
  }

  /** From 0 to 1. */
  public double fill() {
    return fill;
  }

  public boolean isVisible(long now) {
    return now < visibleUntil;
  }
}
