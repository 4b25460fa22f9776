package net.minecraft.world.entity.ai.behavior;

import aperioculos.host.Srg;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;

/** It only tells whether there is somebody, and sets no memory. */
public class SetLookAndInteract {
  private SetLookAndInteract() {}

  @Srg("m_257430_")
  public static BehaviorControl<LivingEntity> create(EntityType<?> type, int reach) {
    return new OneShot<>() {
      @Override
      public boolean trigger(ServerLevel level, LivingEntity owner, long time) {
        return owner
            .getBrain()
            .getMemory(MemoryModuleType.NEAREST_VISIBLE_LIVING_ENTITIES)
            .flatMap(
                nearby ->
                    nearby.findClosest(
                        other ->
                            other.getType() == type && other.distanceToSqr(owner) <= reach * reach))
            .isPresent();
      }
    };
  }
}
