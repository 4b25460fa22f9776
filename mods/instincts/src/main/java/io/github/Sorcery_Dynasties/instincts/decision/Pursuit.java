package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.OptionalDouble;

/** What a fighting mob has seen of its target, and the moment at which it has lost it. */
public final class Pursuit {
  /** A tree trunk or a passing ally does not end a chase. */
  private static final int GRACE_TICKS = 8;

  /** Somebody who keeps showing between trees would otherwise be lost and found every second. */
  private static final int REFOUND_GRACE_TICKS = 28;

  private static final int REFOUND_WITHIN_TICKS = 100;

  /** With no block between, it takes more than a turn of the head or a patch of shadow. */
  private static final int OPEN_GRACE_TICKS = 40;

  private static final double MIN_STRIDE_BLOCKS = 0.2;

  /** Whoever ran out of sight has taken at least another step. */
  private static final double STEP_BLOCKS = 1;

  private final int graceTicks;
  private Point lastSeen;
  private long lastSeenAt;
  private OptionalDouble heading = OptionalDouble.empty();

  public Pursuit(Point seen, long now) {
    this(seen, now, GRACE_TICKS);
  }

  private Pursuit(Point seen, long now, int graceTicks) {
    lastSeen = seen;
    lastSeenAt = now;
    this.graceTicks = graceTicks;
  }

  /** The pursuit that follows this one. */
  public Pursuit next(Point seen, long now) {
    boolean isRefound = now - lastSeenAt <= REFOUND_WITHIN_TICKS;
    return new Pursuit(seen, now, isRefound ? REFOUND_GRACE_TICKS : GRACE_TICKS);
  }

  public void saw(Point seen, long now) {
    if (seen.distanceTo(lastSeen) >= MIN_STRIDE_BLOCKS) {
      heading = OptionalDouble.of(lastSeen.bearingTo(seen));
    }
    lastSeen = seen;
    lastSeenAt = now;
  }

  public boolean isLost(long now, boolean isInTheOpen) {
    return now - lastSeenAt > (isInTheOpen ? OPEN_GRACE_TICKS : graceTicks);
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
