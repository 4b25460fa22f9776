package io.github.Sorcery_Dynasties.anna;

/** What Anna is doing. */
public enum Activity {
  IDLE,
  FOLLOWING,
  FIGHTING,
  /** She has lost sight of an enemy, and is looking for it. */
  SEARCHING,
  GOING_TO_BED,
  SLEEPING
}
