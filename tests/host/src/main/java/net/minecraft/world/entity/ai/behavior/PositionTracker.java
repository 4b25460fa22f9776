package net.minecraft.world.entity.ai.behavior;

/** Only the type of a memory. */
public interface PositionTracker {}
