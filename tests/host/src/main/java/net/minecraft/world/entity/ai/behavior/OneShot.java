package net.minecraft.world.entity.ai.behavior;

import aperioculos.host.Srg;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.behavior.declarative.Trigger;

public abstract class OneShot<E extends LivingEntity> implements BehaviorControl<E>, Trigger<E> {
  public OneShot() {}

  @Srg("m_22554_")
  @Override
  public final boolean tryStart(ServerLevel level, E owner, long time) {
    return trigger(level, owner, time);
  }

  @Srg("m_22566_")
  @Override
  public String debugString() {
    return "OneShot";
  }
}
