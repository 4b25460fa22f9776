package net.minecraft.world.level.chunk;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LevelHeightAccessor;
import net.minecraft.world.level.block.state.BlockState;

public abstract class ChunkAccess implements BlockGetter {
  @Srg("f_187604_")
  protected final ChunkPos chunkPos;

  @Srg("f_187611_")
  protected final LevelHeightAccessor levelHeightAccessor;

  @Srg("f_187612_")
  protected final LevelChunkSection[] sections;

  ChunkAccess(ChunkPos pos, LevelHeightAccessor heights, LevelChunkSection[] sections) {
    chunkPos = pos;
    levelHeightAccessor = heights;
    this.sections = sections;
  }

  @Srg("m_7697_")
  public ChunkPos getPos() {
    return chunkPos;
  }

  @Srg("m_7103_")
  public LevelChunkSection[] getSections() {
    return sections;
  }

  @Srg("m_183278_")
  public LevelChunkSection getSection(int index) {
    return getSections()[index];
  }

  /** The old state, or null if nothing changed. */
  @Srg("m_6978_")
  public abstract BlockState setBlockState(BlockPos pos, BlockState state, boolean moving);

  @Override
  public int getHeight() {
    return levelHeightAccessor.getHeight();
  }

  @Override
  public int getMinBuildHeight() {
    return levelHeightAccessor.getMinBuildHeight();
  }
}
