package net.minecraft.world.entity.ai.behavior;

import aperioculos.host.Srg;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;

public interface BehaviorControl<E extends LivingEntity> {
  @Srg("m_22554_")
  boolean tryStart(ServerLevel level, E owner, long time);

  @Srg("m_22566_")
  String debugString();
}
