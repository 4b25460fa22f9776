package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Event;

/** What a mob knows of a target has changed. Listen to this class to get every kind of change. */
public class AwarenessEvent extends Event {
  private final LivingEntity observer;
  private final KnownTarget memory;

  protected AwarenessEvent(LivingEntity observer, KnownTarget memory) {
    this.observer = observer;
    this.memory = memory;
  }

  public LivingEntity getObserver() {
    return observer;
  }

  /** The target, or null if it is no longer in the observer's level. */
  @Nullable
  public LivingEntity getTarget() {
    return memory.getEntity();
  }

  public Vec3 getLastKnownPosition() {
    return memory.getLastKnownPosition();
  }

  /** All that the observer knows of the target, as the change left it. */
  public KnownTarget getMemory() {
    return memory;
  }
}
