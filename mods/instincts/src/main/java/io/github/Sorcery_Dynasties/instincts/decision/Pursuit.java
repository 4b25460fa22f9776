package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.OptionalDouble;

/** What a fighting mob has seen of its target, and the moment at which it has lost it. */
public final class Pursuit {
  /** A tree trunk or a passing ally does not end a chase. */
  private static final int GRACE_TICKS = 8;

  private static final double MIN_STRIDE_BLOCKS = 0.2;

  /** Whoever ran out of sight has taken at least another step. */
  private static final double STEP_BLOCKS = 1;

  private Point lastSeen;
  private long lastSeenAt;
  private OptionalDouble heading = OptionalDouble.empty();

  public Pursuit(Point seen, long now) {
    lastSeen = seen;
    lastSeenAt = now;
  }

  public void saw(Point seen, long now) {
    if (seen.distanceTo(lastSeen) >= MIN_STRIDE_BLOCKS) {
      heading = OptionalDouble.of(lastSeen.bearingTo(seen));
    }
    lastSeen = seen;
    lastSeenAt = now;
  }

  public boolean isLost(long now) {
    return now - lastSeenAt > GRACE_TICKS;
  }

  public Lead lead(Body body) {
    Point place = lastSeen;
    if (heading.isPresent()) {
      place =
          body.groundAt(lastSeen.offset(heading.getAsDouble(), STEP_BLOCKS))
              .filter(ahead -> body.hasLine(lastSeen, ahead))
              .orElse(lastSeen);
    }
    return new Lead(Lead.Kind.LOST_TARGET, place, heading);
  }
}
