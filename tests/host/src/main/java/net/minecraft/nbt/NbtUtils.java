package net.minecraft.nbt;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;

public final class NbtUtils {

  private NbtUtils() {}

  @Srg("m_129224_")
  public static CompoundTag writeBlockPos(BlockPos pos) {
    throw new UnsupportedOperationException("The host has no saved data on disk");
  }

  @Srg("m_129239_")
  public static BlockPos readBlockPos(CompoundTag tag) {
    throw new UnsupportedOperationException("The host has no saved data on disk");
  }
}
