package net.minecraft.world.level.chunk;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

public class LevelChunkSection {
  private final PalettedContainer<BlockState> states;
  private int filled;

  @HostOnly
  public LevelChunkSection(BlockState everywhere) {
    states = new PalettedContainer<>(Block.BLOCK_STATE_REGISTRY, everywhere);
    filled = everywhere.isAir() ? 0 : 4096;
  }

  @Srg("m_63019_")
  public PalettedContainer<BlockState> getStates() {
    return states;
  }

  @Srg("m_188008_")
  public boolean hasOnlyAir() {
    return filled == 0;
  }

  @Srg("m_63018_")
  public void recalcBlockCounts() {
    filled = 0;
    for (int cell = 0; cell < 4096; cell++) {
      filled += states.get(cell).isAir() ? 0 : 1;
    }
  }

  @Srg("m_62982_")
  public BlockState getBlockState(int x, int y, int z) {
    return states.get(x, y, z);
  }

  @Srg("m_62986_")
  public BlockState setBlockState(int x, int y, int z, BlockState state) {
    return setBlockState(x, y, z, state, true);
  }

  @Srg("m_62991_")
  public BlockState setBlockState(int x, int y, int z, BlockState state, boolean lock) {
    BlockState old =
        lock ? states.getAndSet(x, y, z, state) : states.getAndSetUnchecked(x, y, z, state);
    filled += (old.isAir() ? 1 : 0) - (state.isAir() ? 1 : 0);
    return old;
  }
}
