package net.minecraft.world.entity.monster;

import aperioculos.host.Srg;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

/** Only the home of a target for mixins. */
public class Phantom {
  private Phantom() {}

  abstract class PhantomAttackPlayerTargetGoal extends Goal {
    @Srg("f_33192_")
    private final TargetingConditions attackTargeting = TargetingConditions.forCombat();
  }
}
