package net.minecraft.world.level.block.entity;

/** The host has none; shapes that depend on one still ask for it. */
public abstract class BlockEntity {
  private BlockEntity() {}
}
