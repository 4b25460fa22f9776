package net.minecraft.world.level.block.state.properties;

public enum BedPart {
  HEAD,
  FOOT
}
