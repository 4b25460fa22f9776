package net.minecraft.world.item;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.level.block.Block;

public class BlockItem extends Item {
  private final Block block;

  @HostOnly
  public BlockItem(Block block) {
    this.block = block;
  }

  @Srg("m_40614_")
  public Block getBlock() {
    return block;
  }
}
