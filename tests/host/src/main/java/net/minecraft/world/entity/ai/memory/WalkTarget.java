package net.minecraft.world.entity.ai.memory;

/** Only the type of a memory. */
public class WalkTarget {
  private WalkTarget() {}
}
