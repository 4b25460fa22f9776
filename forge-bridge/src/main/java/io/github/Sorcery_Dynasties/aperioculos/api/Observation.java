package io.github.Sorcery_Dynasties.aperioculos.api;

import net.minecraft.world.entity.LivingEntity;

/** A mob, and what it knew of one target at one moment. It never changes. */
public final class Observation {
  private final LivingEntity observer;
  private final KnownTarget knownTarget;

  public Observation(LivingEntity observer, KnownTarget knownTarget) {
    this.observer = observer;
    this.knownTarget = knownTarget;
  }

  public LivingEntity getObserver() {
    return observer;
  }

  public KnownTarget getKnownTarget() {
    return knownTarget;
  }
}
