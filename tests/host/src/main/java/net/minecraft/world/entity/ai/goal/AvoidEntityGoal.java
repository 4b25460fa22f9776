package net.minecraft.world.entity.ai.goal;

import aperioculos.host.Srg;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

/** Tells whether there is somebody to flee from, and does not run. */
public class AvoidEntityGoal<T extends LivingEntity> extends Goal {
  @Srg("f_25025_")
  private final TargetingConditions avoidEntityTargeting;

  private final PathfinderMob fugitive;
  private final Class<T> feared;
  private final float reach;

  public AvoidEntityGoal(
      PathfinderMob fugitive, Class<T> feared, float reach, double walk, double sprint) {
    this.fugitive = fugitive;
    this.feared = feared;
    this.reach = reach;
    avoidEntityTargeting = TargetingConditions.forCombat().range(reach);
  }

  @Override
  public boolean canUse() {
    var near =
        fugitive.level().getEntitiesOfClass(feared, fugitive.getBoundingBox().inflate(reach));
    return near.stream().anyMatch(threat -> avoidEntityTargeting.test(fugitive, threat));
  }
}
