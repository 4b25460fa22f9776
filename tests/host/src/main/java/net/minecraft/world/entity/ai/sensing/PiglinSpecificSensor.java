package net.minecraft.world.entity.ai.sensing;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;

/** Only a target for mixins: the host has no piglins. */
public class PiglinSpecificSensor extends Sensor<LivingEntity> {
  @Override
  protected void doTick(ServerLevel level, LivingEntity owner) {}
}
