package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;

/** A scan no longer sees a target that the scan before did. */
public class SightLostEvent extends AwarenessEvent {
  public SightLostEvent(LivingEntity observer, KnownTarget memory) {
    super(observer, memory);
  }
}
