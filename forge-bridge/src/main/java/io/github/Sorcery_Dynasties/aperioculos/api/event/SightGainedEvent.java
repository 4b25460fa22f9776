package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;

/** A scan sees a target that the scan before did not. */
public class SightGainedEvent extends AwarenessEvent {
  public SightGainedEvent(LivingEntity observer, KnownTarget memory) {
    super(observer, memory);
  }
}
