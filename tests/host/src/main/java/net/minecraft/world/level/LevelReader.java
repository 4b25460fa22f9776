package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;

public interface LevelReader extends BlockAndTintGetter {
  @Srg("m_7445_")
  int getSkyDarken();

  @Srg("m_5776_")
  boolean isClientSide();

  @Srg("m_46803_")
  default int getMaxLocalRawBrightness(BlockPos pos) {
    return getRawBrightness(pos, getSkyDarken());
  }
}
