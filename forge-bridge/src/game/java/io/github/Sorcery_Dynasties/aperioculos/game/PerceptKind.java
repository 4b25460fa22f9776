package io.github.Sorcery_Dynasties.aperioculos.game;

/** What a tick can tell of a mob. All but the first two are changes of a memory. */
public enum PerceptKind {
  SPOTTED,
  HEARD,
  SIGHT_GAINED,
  SIGHT_LOST,
  ALERT_LEVEL,
  ATTACKED,
  FORGOTTEN
}
