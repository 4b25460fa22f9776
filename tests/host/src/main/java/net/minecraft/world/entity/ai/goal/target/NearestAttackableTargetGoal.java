package net.minecraft.world.entity.ai.goal.target;

import aperioculos.host.Srg;
import java.util.Comparator;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

/** Looks every time that it is asked, where the game's looks at random. */
public class NearestAttackableTargetGoal<T extends LivingEntity> extends Goal {
  @Srg("f_26051_")
  protected TargetingConditions targetConditions;

  private final Mob seeker;
  private final Class<T> prey;
  private final double range;
  private LivingEntity found;

  public NearestAttackableTargetGoal(Mob seeker, Class<T> prey, boolean mustSee) {
    this.seeker = seeker;
    this.prey = prey;
    range = seeker.getAttribute(Attributes.FOLLOW_RANGE).getValue();
    targetConditions = TargetingConditions.forCombat().range(range);
  }

  @Override
  public boolean canUse() {
    findTarget();
    return found != null;
  }

  @Override
  public void start() {
    seeker.setTarget(found);
  }

  @Srg("m_26073_")
  protected void findTarget() {
    found =
        seeker.level().getEntitiesOfClass(prey, seeker.getBoundingBox().inflate(range)).stream()
            .filter(candidate -> targetConditions.test(seeker, candidate))
            .min(Comparator.comparingDouble(near -> near.position().distanceTo(seeker.position())))
            .orElse(null);
  }
}
