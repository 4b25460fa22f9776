package net.minecraft.world.level.chunk;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.SavedLight;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;

public class LevelChunk extends ChunkAccess {
  /** The light of a real save; null where the host works it out. */
  @HostOnly public final SavedLight savedLight;

  private final Level level;

  @HostOnly
  public LevelChunk(
      Level level, ChunkPos pos, LevelChunkSection[] sections, SavedLight savedLight) {
    super(pos, level, sections);
    this.level = level;
    this.savedLight = savedLight;
  }

  @Srg("m_62953_")
  public Level getLevel() {
    return level;
  }

  @Override
  public BlockState getBlockState(BlockPos pos) {
    return isOutsideBuildHeight(pos) || sections[getSectionIndex(pos.getY())].hasOnlyAir()
        ? Blocks.AIR.defaultBlockState()
        : sections[getSectionIndex(pos.getY())].getBlockState(
            pos.getX() & 15, pos.getY() & 15, pos.getZ() & 15);
  }

  @Override
  public FluidState getFluidState(BlockPos pos) {
    return getBlockState(pos).getFluidState();
  }

  @Override
  public BlockEntity getBlockEntity(BlockPos pos) {
    return null;
  }

  @Override
  public BlockState setBlockState(BlockPos pos, BlockState state, boolean moving) {
    BlockState old =
        getSection(getSectionIndex(pos.getY()))
            .setBlockState(pos.getX() & 15, pos.getY() & 15, pos.getZ() & 15, state);
    level.lighting().invalidate();
    return old == state ? null : old;
  }
}
