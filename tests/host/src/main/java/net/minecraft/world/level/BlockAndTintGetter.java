package net.minecraft.world.level;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.Lighting;
import net.minecraft.core.BlockPos;

public interface BlockAndTintGetter extends BlockGetter {
  @HostOnly
  Lighting lighting();

  @Srg("m_45517_")
  default int getBrightness(LightLayer layer, BlockPos pos) {
    return lighting().at(layer, pos);
  }

  @Srg("m_45524_")
  default int getRawBrightness(BlockPos pos, int skyDarken) {
    return Math.max(
        getBrightness(LightLayer.BLOCK, pos), getBrightness(LightLayer.SKY, pos) - skyDarken);
  }

  @Srg("m_45527_")
  default boolean canSeeSky(BlockPos pos) {
    return getBrightness(LightLayer.SKY, pos) == 15;
  }
}
