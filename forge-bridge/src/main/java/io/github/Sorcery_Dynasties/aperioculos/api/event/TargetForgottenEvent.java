package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;

/** A mob has forgotten a target. The memory is the last that it had. */
public class TargetForgottenEvent extends AwarenessEvent {
  public TargetForgottenEvent(LivingEntity observer, KnownTarget memory) {
    super(observer, memory);
  }
}
