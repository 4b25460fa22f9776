package io.github.Sorcery_Dynasties.instincts.decision;

/** How far a player is found out, from the least to the most. */
public enum Exposure {
  HIDDEN,
  SUSPECTED,
  SEARCHED_FOR,
  SEEN;

  public Exposure orWorse(Exposure other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
