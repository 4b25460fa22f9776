package aperioculos.host.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Where a walker can get to from one cell: along the axes, a block up or down at a time. */
public final class Footpaths {
  private static final int[][] WAYS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

  /** Each cell and the one before it, the nearest first. */
  private final Map<BlockPos, BlockPos> previous = new LinkedHashMap<>();

  private Footpaths() {}

  /** Spreads from {@code start} over the cells allowed, until it has reached {@code goal}. */
  public static Footpaths explore(
      Level level, BlockPos start, Predicate<BlockPos> allowed, Predicate<BlockPos> goal) {
    var paths = new Footpaths();
    paths.previous.put(start, null);
    Queue<BlockPos> frontier = new ArrayDeque<>(List.of(start));
    while (!frontier.isEmpty() && !goal.test(frontier.peek())) {
      BlockPos from = frontier.remove();
      for (int[] way : WAYS) {
        for (int rise = -1; rise <= 1; rise++) {
          BlockPos to = from.offset(way[0], rise, way[1]);
          if (!paths.previous.containsKey(to)
              && allowed.test(to)
              && canStand(level, to)
              && (rise == 0 || isClear(level, (rise > 0 ? from : to).offset(0, 2, 0)))) {
            paths.previous.put(to, from);
            frontier.add(to);
          }
        }
      }
    }
    return paths;
  }

  /** Dry room for a walker, on a floor no higher than a block. Loads no chunk. */
  public static boolean canStand(Level level, BlockPos feet) {
    if (!level.isLoaded(feet) || !isClear(level, feet) || !isClear(level, feet.above())) {
      return false;
    }
    VoxelShape floor = level.getBlockState(feet.below()).getCollisionShape(level, feet.below());
    return !floor.isEmpty() && floor.max(Direction.Axis.Y) <= 1;
  }

  private static boolean isClear(Level level, BlockPos cell) {
    BlockState state = level.getBlockState(cell);
    return state.getCollisionShape(level, cell).isEmpty() && state.getFluidState().isEmpty();
  }

  /** The nearest first. */
  public Set<BlockPos> cells() {
    return previous.keySet();
  }

  /** The points to walk through to one of {@link #cells}, without the start. */
  public List<Vec3> to(BlockPos end) {
    Deque<Vec3> points = new ArrayDeque<>();
    for (BlockPos cell = end; previous.get(cell) != null; cell = previous.get(cell)) {
      points.addFirst(Vec3.atBottomCenterOf(cell));
    }
    return List.copyOf(points);
  }

  /** Whether the straight way between two points lies on one level floor. */
  public static boolean isStraight(Level level, Vec3 from, Vec3 to) {
    Vec3 way = to.subtract(from);
    int samples = (int) Math.ceil(way.length() * 8);
    return way.y == 0
        && IntStream.rangeClosed(1, samples)
            .allMatch(
                i -> canStand(level, BlockPos.containing(from.add(way.scale(1.0 * i / samples)))));
  }

  /** Moves the walker up to {@code blocks} along the points, dropping those that it can skip. */
  public static void follow(Entity walker, Deque<Vec3> points, double blocks) {
    Vec3 next = points.remove();
    while (!points.isEmpty() && isStraight(walker.level(), walker.position(), points.peek())) {
      next = points.remove();
    }
    Vec3 way = next.subtract(walker.position());
    walker.setYRot((float) Math.toDegrees(Math.atan2(-way.x, way.z)));
    if (way.horizontalDistance() > blocks) {
      points.addFirst(next);
      way = new Vec3(way.x, 0, way.z).normalize().scale(blocks);
      if (BlockPos.containing(walker.position().add(way.x, next.y - walker.getY(), way.z))
          .equals(BlockPos.containing(next))) {
        way = way.add(0, next.y - walker.getY(), 0);
      }
    }
    walker.move(MoverType.SELF, way);
  }
}
