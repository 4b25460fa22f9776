package io.github.Sorcery_Dynasties.anna.guard;

import java.util.EnumSet;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;

/** Keeps the mob's own goals from choosing or attacking a target while it is a guard. */
final class NoOwnTargetGoal extends Goal {
  private final Mob mob;

  NoOwnTargetGoal(Mob mob) {
    this.mob = mob;
    setFlags(EnumSet.of(Flag.TARGET));
  }

  @Override
  public boolean canUse() {
    return Guards.isGuard(mob);
  }

  /** Some mobs get a target without a goal, as a golem does when a monster bumps into it. */
  @Override
  public void tick() {
    if (mob.getTarget() != null) {
      mob.setTarget(null);
    }
  }
}
