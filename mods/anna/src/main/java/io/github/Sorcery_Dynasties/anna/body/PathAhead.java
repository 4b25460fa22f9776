package io.github.Sorcery_Dynasties.anna.body;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.pathfinder.Path;
import net.minecraft.world.phys.Vec3;

/** The part of her path that is within arm's length. */
final class PathAhead {
  private static final double REACH = 1.6;

  private static final int DESCENT_BLOCKS = 3;

  private PathAhead() {}

  /** Whether her next few steps take her down as far as she can fall unhurt. */
  static boolean isSteepDescent(Mob mob) {
    Path path = mob.getNavigation().getPath();
    if (path == null || path.isDone()) {
      return false;
    }
    int next = path.getNextNodeIndex();
    int last = Math.min(next + DESCENT_BLOCKS, path.getNodeCount()) - 1;
    int top = Math.max(path.getNodePos(Math.max(0, next - 1)).getY(), mob.blockPosition().getY());
    return top - path.getNodePos(last).getY() >= DESCENT_BLOCKS;
  }

  /** In order, from the block that she has just passed. Empty if she is going nowhere. */
  static List<BlockPos> of(Mob mob) {
    List<BlockPos> blocks = new ArrayList<>();
    Path path = mob.getNavigation().getPath();
    if (path != null && !path.isDone()) {
      int next = path.getNextNodeIndex();
      for (int i = Math.max(0, next - 1); i < path.getNodeCount(); i++) {
        BlockPos block = path.getNodePos(i);
        if (i > next && Vec3.atBottomCenterOf(block).distanceTo(mob.position()) > REACH) {
          break;
        }
        blocks.add(block);
      }
    }
    return blocks;
  }
}
