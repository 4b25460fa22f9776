package net.minecraft.world.entity.ai.goal;

import net.minecraft.world.entity.Mob;

/** Never starts: nothing sinks in the host. */
public class FloatGoal extends Goal {

  public FloatGoal(Mob mob) {}

  @Override
  public boolean canUse() {
    return false;
  }
}
