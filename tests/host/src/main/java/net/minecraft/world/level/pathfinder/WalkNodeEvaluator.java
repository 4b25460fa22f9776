package net.minecraft.world.level.pathfinder;

import aperioculos.host.Srg;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.BlockGetter;

/** Only to compile against: the host never makes one. */
public abstract class WalkNodeEvaluator extends NodeEvaluator {

  @Srg("m_7209_")
  public BlockPathTypes getBlockPathType(BlockGetter blocks, int x, int y, int z, Mob mob) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_8086_")
  public BlockPathTypes getBlockPathType(BlockGetter blocks, int x, int y, int z) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_6065_")
  public int getNeighbors(Node[] found, Node node) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_164725_")
  protected Node findAcceptedNode(
      int x, int y, int z, int climb, double floor, Direction way, BlockPathTypes from) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_77629_")
  protected boolean isDiagonalValid(Node root, Node alongX, Node alongZ, Node diagonal) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }
}
