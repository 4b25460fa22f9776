package net.minecraft.world.entity.ai.behavior.declarative;

import aperioculos.host.Srg;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;

public interface Trigger<E extends LivingEntity> {
  @Srg("m_257808_")
  boolean trigger(ServerLevel level, E owner, long time);
}
