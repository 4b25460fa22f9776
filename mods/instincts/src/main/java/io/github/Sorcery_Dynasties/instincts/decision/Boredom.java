package io.github.Sorcery_Dynasties.instincts.decision;

/** Keeps a machine that clatters on, or a fight on another floor, from holding a mob for ever. */
public final class Boredom {
  private static final int TICKS = 600;
  private static final double NOISE_BLOCKS = 4;
  private static final double OUT_OF_REACH_BLOCKS = 12;

  /** What happens this near to a mob always interests it. */
  private static final double AT_HAND_BLOCKS = 4;

  private Point place = Point.ZERO;
  private boolean isOutOfReach;
  private long until = Long.MIN_VALUE;

  public void foundNothing(Lead lead, boolean outOfReach, long now) {
    place = lead.place();
    isOutOfReach = outOfReach;
    until = now + TICKS;
  }

  /** Signs of an enemy are dull only where the mob could not get to. */
  public boolean ignores(Lead lead, Point mob, long now) {
    if (now >= until || lead.kind() == Lead.Kind.LOST_TARGET) {
      return false;
    }
    double distance = lead.place().distanceTo(place);
    if (isOutOfReach) {
      return distance <= OUT_OF_REACH_BLOCKS && lead.place().distanceTo(mob) > AT_HAND_BLOCKS;
    }
    return distance <= NOISE_BLOCKS
        && (lead.kind() == Lead.Kind.NOISE || lead.kind() == Lead.Kind.LOUD_NOISE);
  }
}
