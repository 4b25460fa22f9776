package net.minecraft.world.entity.ai.goal;

import net.minecraft.world.entity.Mob;

/** Never starts: the host's mobs have no pastimes. */
public class RandomLookAroundGoal extends Goal {

  public RandomLookAroundGoal(Mob mob) {}

  @Override
  public boolean canUse() {
    return false;
  }
}
