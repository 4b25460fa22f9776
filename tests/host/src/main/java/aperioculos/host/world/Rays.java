package aperioculos.host.world;

import java.util.List;
import java.util.function.Function;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.util.Mth;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

/**
 * The game's ray against blocks, written apart from the engine's so that each can check the other.
 */
public final class Rays {
  private static final double SLACK = 1e-7;
  private static final Direction.Axis[] AXES = Direction.Axis.values();

  private Rays() {}

  /** The first answer that {@code visit} gives for a cell along the segment, or null. */
  public static <T> T walk(Vec3 from, Vec3 to, Function<BlockPos, T> visit) {
    if (from.equals(to)) {
      return null;
    }
    var x = new Stepper(from.x, to.x);
    var y = new Stepper(from.y, to.y);
    var z = new Stepper(from.z, to.z);
    while (true) {
      T answer = visit.apply(new BlockPos(x.cell, y.cell, z.cell));
      Stepper nearest = y.next < z.next ? y : z;
      nearest = x.next < nearest.next ? x : nearest;
      if (answer != null || !(nearest.next <= 1)) {
        return answer;
      }
      nearest.cell += nearest.step;
      nearest.next += nearest.stride;
    }
  }

  /** The walk along one axis, on the segment made slightly longer at both ends. */
  private static final class Stepper {
    final int step;
    final double stride;
    int cell;
    double next;

    Stepper(double from, double to) {
      double start = from - SLACK * (to - from);
      double length = to - SLACK * (from - to) - start;
      cell = Mth.floor(start);
      step = (int) Math.signum(length);
      stride = step == 0 ? Double.MAX_VALUE : step / length;
      next = stride * (step > 0 ? 1 - (start - cell) : start - cell);
    }
  }

  /** The point that tells whether a segment starts inside a shape. */
  public static Vec3 probe(Vec3 from, Vec3 to) {
    return from.add(to.subtract(from).scale(0.001));
  }

  /** Where the whole segment meets the boxes of one cell, or null. */
  public static BlockHitResult hit(
      List<AABB> boxes, BlockPos cell, Vec3 from, Vec3 to, boolean startsInside) {
    Vec3 delta = to.subtract(from);
    if (delta.lengthSqr() < SLACK) {
      return null;
    }
    if (startsInside) {
      return new BlockHitResult(HitResult.Type.BLOCK, probe(from, to), cell, true);
    }
    double nearest = 1;
    for (AABB box : boxes) {
      nearest =
          Math.min(nearest, entry(box.move(cell.getX(), cell.getY(), cell.getZ()), from, delta));
    }
    return nearest < 1
        ? new BlockHitResult(HitResult.Type.BLOCK, from.add(delta.scale(nearest)), cell, false)
        : null;
  }

  /** The share of {@code delta} at which the segment enters {@code box}, or 1 if it does not. */
  public static double entry(AABB box, Vec3 from, Vec3 delta) {
    double nearest = 1;
    for (int i = 0; i < 3; i++) {
      double speed = delta.get(AXES[i]);
      double t = ((speed > 0 ? box.min(AXES[i]) : box.max(AXES[i])) - from.get(AXES[i])) / speed;
      if (Math.abs(speed) > SLACK
          && 0 < t
          && t < nearest
          && spans(box, AXES[(i + 1) % 3], from, delta, t)
          && spans(box, AXES[(i + 2) % 3], from, delta, t)) {
        nearest = t;
      }
    }
    return nearest;
  }

  private static boolean spans(AABB box, Direction.Axis axis, Vec3 from, Vec3 delta, double t) {
    double at = from.get(axis) + t * delta.get(axis);
    return box.min(axis) - SLACK < at && at < box.max(axis) + SLACK;
  }
}
