package net.minecraft.world.entity.ai.goal.target;

import aperioculos.host.Srg;
import java.util.Comparator;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

/** Looks every time that it is asked, where the game's looks at random. */
public class NearestAttackableTargetGoal<T extends LivingEntity> extends TargetGoal {
  @Srg("f_26051_")
  protected TargetingConditions targetConditions;

  @Srg("f_26050_")
  protected LivingEntity target;

  private final Class<T> prey;
  private final double range;

  public NearestAttackableTargetGoal(Mob mob, Class<T> prey, boolean mustSee) {
    super(mob, mustSee);
    this.prey = prey;
    range = mob.getAttribute(Attributes.FOLLOW_RANGE).getValue();
    targetConditions = TargetingConditions.forCombat().range(range);
  }

  @Override
  public boolean canUse() {
    findTarget();
    return target != null;
  }

  @Override
  public void start() {
    mob.setTarget(target);
  }

  @Srg("m_26073_")
  protected void findTarget() {
    target =
        mob.level().getEntitiesOfClass(prey, mob.getBoundingBox().inflate(range)).stream()
            .filter(candidate -> targetConditions.test(mob, candidate))
            .min(Comparator.comparingDouble(near -> near.position().distanceTo(mob.position())))
            .orElse(null);
  }
}
