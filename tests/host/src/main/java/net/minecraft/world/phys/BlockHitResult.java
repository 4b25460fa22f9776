package net.minecraft.world.phys;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;

public class BlockHitResult extends HitResult {
  private final Type type;
  private final BlockPos cell;
  private final boolean startedInside;

  @HostOnly
  public BlockHitResult(Type type, Vec3 location, BlockPos cell, boolean startedInside) {
    super(location);
    this.type = type;
    this.cell = cell;
    this.startedInside = startedInside;
  }

  @Override
  public Type getType() {
    return type;
  }

  @Srg("m_82425_")
  public BlockPos getBlockPos() {
    return cell;
  }

  @Srg("m_82436_")
  public boolean isInside() {
    return startedInside;
  }
}
