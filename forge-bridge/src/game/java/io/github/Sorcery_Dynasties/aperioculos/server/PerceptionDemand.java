package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigValues;

/**
 * Whether anybody has a use for one server's perception. Until then it sleeps: no entity is read,
 * no sound is kept and no scan runs. Once awake it stays so, as awareness rests on history. Any
 * thread may use this.
 */
public final class PerceptionDemand {
  private static final PerceptKind[] KINDS = PerceptKind.values();

  private final PerceptionRuntime runtime;
  private volatile boolean isAwake;
  private volatile boolean hasLookedForSound;

  PerceptionDemand(PerceptionRuntime runtime) {
    this.runtime = runtime;
    isAwake = runtime.platform().hasDependantMod();
  }

  public boolean isAwake() {
    return isAwake;
  }

  void wake() {
    if (!isAwake) {
      isAwake = true;
    }
  }

  /** Returns whether it is awake now. Listeners, data packs and edits can come at any time. */
  boolean wakeIfWanted() {
    if (!isAwake && (isWantedByConfig() || runtime.isUsedByFunction() || hasListener())) {
      isAwake = true;
    }
    return isAwake;
  }

  /** Like {@link #wakeIfWanted}, which is too dear for more than the first sound of a tick. */
  boolean wantsSound() {
    if (isAwake || hasLookedForSound) {
      return isAwake;
    }
    hasLookedForSound = true;
    return wakeIfWanted();
  }

  void tickEnded() {
    hasLookedForSound = false;
  }

  private boolean isWantedByConfig() {
    ConfigValues values = runtime.config().values();
    return values.performance().alwaysPerceive()
        || values.vanillaIntegration().gateTargetAcquisition()
        || values.logging().enableDebugLogging();
  }

  private boolean hasListener() {
    for (PerceptKind kind : KINDS) {
      if (runtime.events().wants(kind) || runtime.triggers().wants(kind)) {
        return true;
      }
    }
    return false;
  }
}
