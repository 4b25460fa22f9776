package io.github.Sorcery_Dynasties.anna.body;

import java.util.EnumSet;
import java.util.Set;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.PathNavigationRegion;
import net.minecraft.world.level.pathfinder.BlockPathTypes;
import net.minecraft.world.level.pathfinder.Node;
import net.minecraft.world.level.pathfinder.WalkNodeEvaluator;

/** The game's rules for walking, plus the low gaps that she can crouch or crawl through. */
final class GapNodeEvaluator extends WalkNodeEvaluator {
  private static final int UPRIGHT_BLOCKS = 2;

  /** What is safe to pass under. Lava and the like are not. */
  private static final Set<BlockPathTypes> CEILINGS =
      EnumSet.of(BlockPathTypes.BLOCKED, BlockPathTypes.LEAVES, BlockPathTypes.FENCE);

  private Headroom headroom;

  /** The block whose neighbours are being found. */
  private BlockPos origin;

  @Override
  public void prepare(PathNavigationRegion region, Mob walker) {
    super.prepare(region, walker);
    // The game takes this from her present pose.
    entityHeight = UPRIGHT_BLOCKS;
    headroom = new Headroom(region, walker);
  }

  @Override
  public void done() {
    headroom = null;
    super.done();
  }

  @Override
  public BlockPathTypes getBlockPathType(BlockGetter blocks, int x, int y, int z, Mob walker) {
    BlockPathTypes upright = super.getBlockPathType(blocks, x, y, z, walker);
    if (!CEILINGS.contains(upright)) {
      return upright;
    }
    BlockPathTypes feet = getBlockPathType(blocks, x, y, z);
    // She could not come up for air in a flooded gap.
    boolean isGap =
        walker.getPathfindingMalus(feet) >= 0
            && feet != BlockPathTypes.WATER
            && headroom.in(new BlockPos(x, y, z)).isPresent();
    return isGap ? feet : upright;
  }

  @Override
  public int getNeighbors(Node[] neighbours, Node node) {
    origin = node.asBlockPos();
    return super.getNeighbors(neighbours, node);
  }

  @Nullable
  @Override
  protected Node findAcceptedNode(
      int x, int y, int z, int climb, double floor, Direction way, BlockPathTypes originType) {
    Node node = super.findAcceptedNode(x, y, z, climb, floor, way, originType);
    if (node == null && climb > 0 && getBlockPathType(level, x, y, z) == BlockPathTypes.BLOCKED) {
      // The game refuses a step up that she cannot make upright.
      node = super.findAcceptedNode(x, y + 1, z, 0, floor, way, originType);
      if (node != null && headroom.between(origin, node.asBlockPos()).isEmpty()) {
        return null;
      }
    }
    if (node != null && !node.closed && node.costMalus >= 0 && !isDiagonal(x, z)) {
      float cost = headroom.between(origin, node.asBlockPos()).orElse(Posture.UPRIGHT).pathCost;
      node.costMalus = Math.max(node.costMalus, cost);
    }
    return node;
  }

  /** She does not duck merely to cut a corner. */
  @Override
  protected boolean isDiagonalValid(
      Node root, @Nullable Node alongX, @Nullable Node alongZ, @Nullable Node diagonal) {
    return super.isDiagonalValid(root, alongX, alongZ, diagonal)
        && headroom.between(origin, diagonal.asBlockPos()).orElse(null) == Posture.UPRIGHT;
  }

  private boolean isDiagonal(int x, int z) {
    return x != origin.getX() && z != origin.getZ();
  }
}
