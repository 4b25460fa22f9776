package io.github.Sorcery_Dynasties.aperioculos.api;

/** The way in which a target was last perceived. */
public enum Sense {
  SIGHT,
  HEARING,
  DAMAGE,
  TOUCH
}
