package net.minecraft.commands.arguments.blocks;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.level.block.state.BlockState;

public class BlockStateParser {
  @HostOnly
  private BlockStateParser() {}

  @Srg("m_116769_")
  public static String serialize(BlockState state) {
    return state.facts().name();
  }
}
