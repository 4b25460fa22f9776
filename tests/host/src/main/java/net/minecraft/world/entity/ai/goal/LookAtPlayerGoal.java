package net.minecraft.world.entity.ai.goal;

import aperioculos.host.Srg;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

/** Picks somebody every time that it is asked, and does not turn the head. */
public class LookAtPlayerGoal extends Goal {
  @Srg("f_25512_")
  protected final Mob mob;

  @Srg("f_25517_")
  protected final TargetingConditions lookAtContext;

  @Srg("f_25513_")
  protected Entity lookAt;

  private final Class<? extends LivingEntity> kind;
  private final float reach;

  public LookAtPlayerGoal(Mob mob, Class<? extends LivingEntity> kind, float reach) {
    this.mob = mob;
    this.kind = kind;
    this.reach = reach;
    lookAtContext = TargetingConditions.forNonCombat().range(reach);
  }

  @Override
  public boolean canUse() {
    lookAt =
        mob.level().getEntitiesOfClass(kind, mob.getBoundingBox().inflate(reach)).stream()
            .filter(near -> lookAtContext.test(mob, near))
            .findAny()
            .orElse(null);
    return lookAt != null;
  }

  @Override
  public boolean canContinueToUse() {
    return lookAt.isAlive() && mob.distanceToSqr(lookAt) <= reach * reach;
  }
}
