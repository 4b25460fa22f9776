package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import javax.annotation.Nullable;

/**
 * Added to {@code TargetingConditions}, which serve breeding, following and fighting on as well.
 */
public interface TargetingConditionsExtension {
  /** What a goal wants its candidates for. */
  enum Purpose {
    /** The search of one of the game's own goals for somebody to attack. */
    GAME_TARGET,
    /** The same in another mod's subclass, which {@code disableVanillaTargetGoals} spares. */
    MOD_TARGET,
    /** Looking at, fleeing from or being tempted by somebody. */
    REACTION
  }

  /** While they have a purpose, the conditions answer to {@link TargetGate}. */
  void aperioculos$setPurpose(@Nullable Purpose purpose);
}
