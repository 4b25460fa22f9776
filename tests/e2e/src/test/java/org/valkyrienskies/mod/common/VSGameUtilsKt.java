package org.valkyrienskies.mod.common;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

/** A stand-in for Valkyrien Skies, with one ship whose blocks are stored far to the east. */
public final class VSGameUtilsKt {
  public static final int SHIPYARD_X = 4096;

  private VSGameUtilsKt() {}

  public static Vec3 toWorldCoordinates(Level level, Vec3 position) {
    return position.x > SHIPYARD_X / 2 ? position.add(-SHIPYARD_X, 0, 0) : position;
  }

  /**
   * The nearer hit wins. One on a ship has its cell in the shipyard, and its point in the world.
   */
  public static BlockHitResult clipWithShip(Level level, ClipContext ray) {
    BlockHitResult world = clip(level, ray, 0);
    BlockHitResult ship = clip(level, ray, SHIPYARD_X);
    Vec3 point = toWorldCoordinates(level, ship.getLocation());
    return ship.getType() != HitResult.Type.MISS
            && point.distanceTo(ray.getFrom()) < world.getLocation().distanceTo(ray.getFrom())
        ? new BlockHitResult(ship.getType(), point, ship.getBlockPos(), ship.isInside())
        : world;
  }

  private static BlockHitResult clip(Level level, ClipContext ray, int shift) {
    Vec3 from = ray.getFrom().add(shift, 0, 0);
    Vec3 to = ray.getTo().add(shift, 0, 0);
    return BlockGetter.traverseBlocks(
        from,
        to,
        ray,
        (context, cell) ->
            context.getBlockShape(level.getBlockState(cell), level, cell).clip(from, to, cell),
        context -> new BlockHitResult(HitResult.Type.MISS, to, BlockPos.containing(to), false));
  }
}
