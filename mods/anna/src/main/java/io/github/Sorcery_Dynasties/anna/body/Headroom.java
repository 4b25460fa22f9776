package io.github.Sorcery_Dynasties.anna.body;

import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.CollisionGetter;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Measures which posture fits where. Paths and posture both ask here, so they agree. */
final class Headroom {
  private static final double TOLERANCE = 1e-4;

  /** She walks up onto what is no higher than this, such as snow or a closed trapdoor. */
  private static final double STEP_HEIGHT = 0.6;

  private final CollisionGetter blocks;
  private final Mob mob;

  Headroom(CollisionGetter blocks, Mob mob) {
    this.blocks = blocks;
    this.mob = mob;
  }

  /** The tallest posture that fits where she is. */
  Optional<Posture> here() {
    return tallestBetween(mob.position(), mob.position());
  }

  /** The tallest posture that fits in the middle of a block. */
  Optional<Posture> in(BlockPos block) {
    return between(block, block);
  }

  /** The tallest posture for a step to a neighbour, which she makes at the higher floor. */
  Optional<Posture> between(BlockPos from, BlockPos to) {
    double floor = Math.max(floorIn(from), floorIn(to));
    return tallestBetween(middleOf(from, floor), middleOf(to, floor));
  }

  private Optional<Posture> tallestBetween(Vec3 from, Vec3 to) {
    for (Posture posture : Posture.values()) {
      AABB swept = posture.size.makeBoundingBox(from).minmax(posture.size.makeBoundingBox(to));
      if (blocks.noCollision(mob, swept.deflate(TOLERANCE))) {
        return Optional.of(posture);
      }
    }
    return Optional.empty();
  }

  private double floorIn(BlockPos block) {
    double cover = topOf(block);
    if (cover > 0 && cover <= STEP_HEIGHT) {
      return block.getY() + cover;
    }
    double ground = topOf(block.below());
    return ground > 0 ? block.getY() - 1 + ground : block.getY();
  }

  private double topOf(BlockPos block) {
    VoxelShape shape = blocks.getBlockState(block).getCollisionShape(blocks, block);
    return shape.isEmpty() ? 0 : shape.max(Direction.Axis.Y);
  }

  private static Vec3 middleOf(BlockPos block, double height) {
    return new Vec3(block.getX() + 0.5, height, block.getZ() + 0.5);
  }
}
