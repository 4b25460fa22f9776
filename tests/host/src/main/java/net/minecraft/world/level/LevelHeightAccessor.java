package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;

public interface LevelHeightAccessor {
  @Srg("m_141928_")
  int getHeight();

  @Srg("m_141937_")
  int getMinBuildHeight();

  @Srg("m_151558_")
  default int getMaxBuildHeight() {
    return getMinBuildHeight() + getHeight();
  }

  @Srg("m_151560_")
  default int getMinSection() {
    return getMinBuildHeight() >> 4;
  }

  /** Exclusive. */
  @Srg("m_151561_")
  default int getMaxSection() {
    return getMaxBuildHeight() >> 4;
  }

  @Srg("m_151559_")
  default int getSectionsCount() {
    return getHeight() >> 4;
  }

  @Srg("m_151564_")
  default int getSectionIndex(int y) {
    return getSectionIndexFromSectionY(y >> 4);
  }

  @Srg("m_151566_")
  default int getSectionIndexFromSectionY(int sectionY) {
    return sectionY - getMinSection();
  }

  @Srg("m_151568_")
  default int getSectionYFromSectionIndex(int index) {
    return index + getMinSection();
  }

  @Srg("m_151562_")
  default boolean isOutsideBuildHeight(int y) {
    return y < getMinBuildHeight() || y >= getMaxBuildHeight();
  }

  @Srg("m_151570_")
  default boolean isOutsideBuildHeight(BlockPos pos) {
    return isOutsideBuildHeight(pos.getY());
  }
}
