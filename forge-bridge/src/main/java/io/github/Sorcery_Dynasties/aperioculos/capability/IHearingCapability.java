package io.github.Sorcery_Dynasties.aperioculos.capability;

/** One living entity's own hearing multiplier. */
public interface IHearingCapability {
  /** The entity's own multiplier if it has been set, else the config's default. */
  double getHearingMultiplier();

  /** Clamps to 0 to 10. NaN resets. */
  void setHearingMultiplier(double multiplier);

  /** Makes the entity follow the config again. */
  void reset();
}
