package net.minecraft.world.level.block;

import aperioculos.host.Srg;
import aperioculos.host.content.BlockCatalog;

public class Blocks {
  @Srg("f_50016_")
  public static final Block AIR = BlockCatalog.state("air").getBlock();

  @Srg("f_50069_")
  public static final Block STONE = BlockCatalog.state("stone").getBlock();
}
