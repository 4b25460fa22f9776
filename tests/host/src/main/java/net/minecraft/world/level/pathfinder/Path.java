package net.minecraft.world.level.pathfinder;

import aperioculos.host.Srg;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;

public class Path {
  private final List<Node> nodes;
  private final boolean reachesTarget;
  private final BlockPos target;
  private int next;

  public Path(List<Node> nodes, BlockPos target, boolean reachesTarget) {
    this.nodes = new ArrayList<>(nodes);
    this.target = target;
    this.reachesTarget = reachesTarget;
  }

  @Srg("m_77398_")
  public int getNodeCount() {
    return nodes.size();
  }

  @Srg("m_77375_")
  public Node getNode(int index) {
    return nodes.get(index);
  }

  @Srg("m_77388_")
  public void truncateNodes(int length) {
    nodes.subList(Math.min(length, nodes.size()), nodes.size()).clear();
  }

  @Srg("m_77403_")
  public boolean canReach() {
    return reachesTarget;
  }

  @Srg("m_77393_")
  public void setNextNodeIndex(int index) {
    next = index;
  }

  @Srg("m_77392_")
  public boolean isDone() {
    return next >= nodes.size();
  }

  @Srg("m_77399_")
  public int getNextNodeIndex() {
    return next;
  }

  @Srg("m_77396_")
  public BlockPos getNodePos(int index) {
    return getNode(index).asBlockPos();
  }

  @Srg("m_77406_")
  public BlockPos getTarget() {
    return target;
  }
}
