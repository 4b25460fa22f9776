package io.github.Sorcery_Dynasties.aperioculos.api.event;

import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.eventbus.api.Event;

/** A mob sees a target. It is posted on every scan for as long as that lasts. */
public class TargetSpottedEvent extends Event {
  private final LivingEntity observer;
  private final LivingEntity target;

  public TargetSpottedEvent(LivingEntity observer, LivingEntity target) {
    this.observer = observer;
    this.target = target;
  }

  public LivingEntity getObserver() {
    return observer;
  }

  public LivingEntity getTarget() {
    return target;
  }
}
