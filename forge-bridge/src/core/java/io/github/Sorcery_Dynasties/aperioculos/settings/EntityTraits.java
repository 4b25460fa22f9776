package io.github.Sorcery_Dynasties.aperioculos.settings;

/** What the config makes of a {@link ConfigSubject}. */
public record EntityTraits(
    boolean bypass, boolean blind, boolean deaf, boolean nightVision, boolean keepsVanillaGoals) {
  /** Stands in when the config can't be asked, and leaves the entity alone. */
  public static final EntityTraits UNKNOWN = new EntityTraits(true, false, false, false, true);
}
