package net.minecraft.core;

import aperioculos.host.Srg;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.level.Level;

public final class GlobalPos {

  private final ResourceKey<Level> dimension;
  private final BlockPos pos;

  private GlobalPos(ResourceKey<Level> dimension, BlockPos pos) {
    this.dimension = dimension;
    this.pos = pos;
  }

  @Srg("m_122643_")
  public static GlobalPos of(ResourceKey<Level> dimension, BlockPos pos) {
    return new GlobalPos(dimension, pos);
  }

  @Srg("m_122640_")
  public ResourceKey<Level> dimension() {
    return dimension;
  }

  @Srg("m_122646_")
  public BlockPos pos() {
    return pos;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GlobalPos place
        && dimension == place.dimension
        && pos.equals(place.pos);
  }

  @Override
  public int hashCode() {
    return pos.hashCode();
  }
}
