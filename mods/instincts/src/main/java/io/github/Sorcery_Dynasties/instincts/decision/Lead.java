package io.github.Sorcery_Dynasties.instincts.decision;

import java.util.OptionalDouble;

/**
 * A reason to go somewhere.
 *
 * @param heading the bearing on which a lost target was moving
 */
public record Lead(Kind kind, Point place, OptionalDouble heading) {
  /** From the least pressing to the most. */
  public enum Kind {
    NOISE,
    SUSPICION,
    LOUD_NOISE,
    CALL,
    LOST_TARGET;

    /** Whether the mob knows that an enemy was there, and so searches. */
    public boolean startsSearch() {
      return this == CALL || this == LOST_TARGET;
    }
  }

  public Lead(Kind kind, Point place) {
    this(kind, place, OptionalDouble.empty());
  }
}
