package net.minecraft.world.entity.ai.navigation;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.Footpaths;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.pathfinder.Node;
import net.minecraft.world.level.pathfinder.NodeEvaluator;
import net.minecraft.world.level.pathfinder.Path;
import net.minecraft.world.level.pathfinder.PathFinder;
import net.minecraft.world.phys.Vec3;

/** Walks over the ground at the game's pace, but by a plainer search and without physics. */
public abstract class PathNavigation {
  /** A walker on ordinary ground settles at this many blocks a tick, times speed and effort. */
  @HostOnly public static final double BLOCKS_PER_SPEED = 2.16;

  @Srg("f_26508_")
  protected NodeEvaluator nodeEvaluator;

  private final Mob mob;
  private final Deque<Vec3> path = new ArrayDeque<>();
  private Path plan;
  private double speedFactor;

  public PathNavigation(Mob mob, Level level) {
    this.mob = mob;
  }

  /** The path ends as near to the point as the mob can get within its follow range. */
  @Srg("m_26519_")
  public boolean moveTo(double x, double y, double z, double speedFactor) {
    return moveTo(search(new Vec3(x, y, z)), speedFactor);
  }

  /** It goes for any one of the cells, and exactly. */
  @Srg("m_26548_")
  public Path createPath(Set<BlockPos> cells, int accuracy) {
    return search(Vec3.atBottomCenterOf(cells.iterator().next()));
  }

  @Srg("m_7864_")
  public Path createPath(BlockPos cell, int accuracy) {
    return createPath(Set.of(cell), accuracy);
  }

  private Path search(Vec3 end) {
    double range = mob.getAttributeValue(Attributes.FOLLOW_RANGE);
    var paths =
        Footpaths.explore(
            mob.level(),
            mob.blockPosition(),
            cell -> cell.getCenter().distanceTo(mob.position()) <= range,
            BlockPos.containing(end)::equals);
    BlockPos nearest =
        Collections.min(
            paths.cells(),
            Comparator.comparingDouble(cell -> Vec3.atBottomCenterOf(cell).distanceTo(end)));
    List<Node> nodes =
        paths.to(nearest).stream()
            .map(BlockPos::containing)
            .map(cell -> new Node(cell.getX(), cell.getY(), cell.getZ()))
            .toList();
    return new Path(nodes, BlockPos.containing(end), nearest.equals(BlockPos.containing(end)));
  }

  @Srg("m_26536_")
  public boolean moveTo(Path way, double speedFactor) {
    this.speedFactor = speedFactor;
    plan = way;
    path.clear();
    for (int i = 0; i < way.getNodeCount(); i++) {
      path.add(Vec3.atBottomCenterOf(way.getNode(i).asBlockPos()));
    }
    return !isDone();
  }

  @Srg("m_26570_")
  public Path getPath() {
    return plan;
  }

  @Srg("m_26576_")
  public boolean canFloat() {
    return false;
  }

  @Srg("m_26571_")
  public boolean isDone() {
    return path.isEmpty();
  }

  @Srg("m_26573_")
  public void stop() {
    plan = null;
    path.clear();
  }

  @Srg("m_7638_")
  public void tick() {
    if (!isDone()) {
      double speed = speedFactor * mob.getAttributeValue(Attributes.MOVEMENT_SPEED);
      Footpaths.follow(mob, path, BLOCKS_PER_SPEED * speed * speed);
      plan.setNextNodeIndex(plan.getNodeCount() - path.size());
    }
  }

  @Srg("m_5624_")
  public boolean moveTo(Entity other, double speedFactor) {
    return moveTo(search(other.position()), speedFactor);
  }

  @Srg("m_5532_")
  protected PathFinder createPathFinder(int maxVisitedNodes) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }
}
