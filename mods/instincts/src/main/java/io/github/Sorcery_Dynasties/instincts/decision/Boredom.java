package io.github.Sorcery_Dynasties.instincts.decision;

/** Keeps a machine that clatters on from calling a mob to the same spot for ever. */
public final class Boredom {
  private static final int TICKS = 600;
  private static final double BLOCKS = 4;

  private Point place = Point.ZERO;
  private long until = Long.MIN_VALUE;

  public void foundNothing(Lead lead, long now) {
    place = lead.place();
    until = now + TICKS;
  }

  /** Signs of an enemy are never dull. */
  public boolean ignores(Lead lead, long now) {
    return (lead.kind() == Lead.Kind.NOISE || lead.kind() == Lead.Kind.LOUD_NOISE)
        && now < until
        && lead.place().distanceTo(place) <= BLOCKS;
  }
}
