package net.minecraft.core;

import aperioculos.host.HostOnly;

/** All are in one dimension. */
public final class GlobalPos {
  private final BlockPos pos;

  @HostOnly
  public GlobalPos(BlockPos pos) {
    this.pos = pos;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GlobalPos global && pos.equals(global.pos);
  }

  @Override
  public int hashCode() {
    return pos.hashCode();
  }
}
