package net.minecraft.world.entity.ai.goal;

/** Only a type to test for: the host's mobs have no pastimes. */
public abstract class MoveTowardsRestrictionGoal extends Goal {
  private MoveTowardsRestrictionGoal() {}
}
