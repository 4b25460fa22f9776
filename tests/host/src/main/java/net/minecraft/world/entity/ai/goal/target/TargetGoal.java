package net.minecraft.world.entity.ai.goal.target;

import aperioculos.host.Srg;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;

public abstract class TargetGoal extends Goal {
  @Srg("f_26135_")
  protected final Mob mob;

  public TargetGoal(Mob mob, boolean mustSee) {
    this.mob = mob;
  }
}
