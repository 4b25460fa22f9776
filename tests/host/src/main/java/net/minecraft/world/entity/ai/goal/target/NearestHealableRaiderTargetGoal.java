package net.minecraft.world.entity.ai.goal.target;

import aperioculos.host.HostOnly;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

public class NearestHealableRaiderTargetGoal<T extends LivingEntity>
    extends NearestAttackableTargetGoal<T> {
  @HostOnly
  public NearestHealableRaiderTargetGoal(Mob healer, Class<T> patients) {
    super(healer, patients, true);
  }
}
