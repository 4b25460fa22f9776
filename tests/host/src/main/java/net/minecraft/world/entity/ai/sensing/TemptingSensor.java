package net.minecraft.world.entity.ai.sensing;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

/** Any player tempts, as the host has no food. */
public class TemptingSensor extends Sensor<PathfinderMob> {
  @Srg("f_148321_")
  private static final TargetingConditions TEMPT_TARGETING =
      TargetingConditions.forNonCombat().range(10);

  @HostOnly
  public TemptingSensor() {}

  @HostOnly
  public boolean isTempted(LivingEntity animal, LivingEntity player) {
    return TEMPT_TARGETING.test(animal, player);
  }

  @Srg("m_5578_")
  @Override
  protected void doTick(ServerLevel level, PathfinderMob owner) {}
}
