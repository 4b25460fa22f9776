package net.minecraft.world.level.block.state;

import aperioculos.host.HostOnly;
import aperioculos.host.content.StateFacts;
import net.minecraft.world.level.block.Block;

public class BlockState extends BlockBehaviour.BlockStateBase {
  /** Its place among all states, from which each server derives its id. */
  @HostOnly public final int index;

  @HostOnly
  public BlockState(Block block, StateFacts facts, int index) {
    super(block, facts);
    this.index = index;
  }

  @HostOnly
  @Override
  public String toString() {
    return facts().name().replaceFirst("[^\\[]+", "Block{$0}");
  }
}
