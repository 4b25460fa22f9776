package io.github.Sorcery_Dynasties.aperioculos.api;

/** How far a mob's awareness of a target has risen, in rising order. */
public enum AlertLevel {
  UNAWARE,
  SUSPICIOUS,
  ALERTED
}
