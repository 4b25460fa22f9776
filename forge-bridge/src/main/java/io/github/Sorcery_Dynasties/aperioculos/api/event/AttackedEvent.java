package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;

/** A mob has been hurt by the target. */
public class AttackedEvent extends AwarenessEvent {
  private final boolean fromBlindSide;

  public AttackedEvent(LivingEntity observer, KnownTarget memory, boolean fromBlindSide) {
    super(observer, memory);
    this.fromBlindSide = fromBlindSide;
  }

  /** Whether the attacker stood outside the mob's cones. */
  public boolean isFromBlindSide() {
    return fromBlindSide;
  }
}
