package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.levelgen.Heightmap;

public interface LevelReader extends BlockAndTintGetter, CollisionGetter {
  @Srg("m_7445_")
  int getSkyDarken();

  @Srg("m_5776_")
  boolean isClientSide();

  @Srg("m_46803_")
  default int getMaxLocalRawBrightness(BlockPos pos) {
    return getRawBrightness(pos, getSkyDarken());
  }

  @Srg("m_5452_")
  default BlockPos getHeightmapPos(Heightmap.Types type, BlockPos column) {
    throw new UnsupportedOperationException("The host has no height maps");
  }
}
