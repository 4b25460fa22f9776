package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.instincts.decision.Point;
import net.minecraft.core.BlockPos;
import net.minecraft.world.phys.Vec3;

/** Between the game's vectors and those of the decisions. */
final class Points {
  private Points() {}

  static Point of(Vec3 position) {
    return new Point(position.x, position.y, position.z);
  }

  static BlockPos block(Point point) {
    // Feet on a slab or on farmland are in the cell above it, as paths count.
    return BlockPos.containing(point.x(), point.y() + 0.5, point.z());
  }
}
