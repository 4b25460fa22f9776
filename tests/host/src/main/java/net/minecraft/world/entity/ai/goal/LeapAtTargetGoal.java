package net.minecraft.world.entity.ai.goal;

/** Only a type to test for: nothing in the host leaps. */
public abstract class LeapAtTargetGoal extends Goal {
  private LeapAtTargetGoal() {}
}
