package net.minecraft.world.level.pathfinder;

import aperioculos.host.Srg;
import net.minecraft.core.BlockPos;

public class Node {
  @Srg("f_77282_")
  public BlockPathTypes type = BlockPathTypes.WALKABLE;

  @Srg("f_77281_")
  public float costMalus;

  @Srg("f_77279_")
  public boolean closed;

  private final BlockPos cell;

  public Node(int x, int y, int z) {
    cell = new BlockPos(x, y, z);
  }

  @Srg("m_77288_")
  public BlockPos asBlockPos() {
    return cell;
  }
}
