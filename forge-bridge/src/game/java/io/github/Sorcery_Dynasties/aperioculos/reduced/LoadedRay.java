package io.github.Sorcery_Dynasties.aperioculos.reduced;

import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.mirror.GameRay;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.LiquidBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;

/** The game's ray, cast only where it can't load a chunk. Elsewhere the way counts as blocked. */
final class LoadedRay {
  private static final double MAX_LENGTH = 4096;

  /** Just past the world border. Much further out, the game's walk overflows. */
  private static final double MAX_COORDINATE = 32_000_000;

  private static final double SURFACE_MARGIN = 1e-3;

  private LoadedRay() {}

  static boolean carriesSight(ServerLevel level, Vec3 from, Vec3 to, Entity observer) {
    return passes(level, from, to, cell -> true) && GameRay.stop(level, from, to, observer) == null;
  }

  /** A block does not hide its own sound, and lava hides none, even from those who stand on it. */
  static boolean carriesSound(ServerLevel level, Vec3 source, Entity listener) {
    Vec3 ears = listener.getEyePosition();
    BlockPos sourceCell = BlockPos.containing(source);
    CollisionContext context = CollisionContext.of(listener);
    return passes(
        level,
        ears,
        source,
        cell -> {
          BlockState state = level.getBlockState(cell);
          return cell.equals(sourceCell) && isMadeInside(state, level, cell, source)
              || state.getBlock() instanceof LiquidBlock
              || misses(state, level, cell, context, ears, source);
        });
  }

  /** Not so for someone who stands beside it in its cell, as behind a shut door. */
  private static boolean isMadeInside(
      BlockState state, ServerLevel level, BlockPos cell, Vec3 source) {
    Vec3 centre = Vec3.atCenterOf(cell);
    return source.equals(centre)
        || state.getBlock().hasDynamicShape()
        || state.getCollisionShape(level, cell).toAabbs().stream()
            .anyMatch(
                box ->
                    box.move(cell.getX(), cell.getY(), cell.getZ())
                        .inflate(SURFACE_MARGIN)
                        .contains(source.x, centre.y, source.z));
  }

  private static boolean misses(
      BlockState state,
      ServerLevel level,
      BlockPos cell,
      CollisionContext context,
      Vec3 from,
      Vec3 to) {
    try {
      return state.getCollisionShape(level, cell, context).clip(from, to, cell) == null;
    } catch (Throwable thrown) {
      BlockShapes.reportBrokenShape(thrown, state);
      return false;
    }
  }

  private static boolean passes(ServerLevel level, Vec3 from, Vec3 to, Predicate<BlockPos> isOpen) {
    return isInWorld(from)
        && isInWorld(to)
        && from.distanceTo(to) <= MAX_LENGTH
        && BlockGetter.traverseBlocks(
            from,
            to,
            level,
            (in, cell) -> canBeRead(in, cell) && isOpen.test(cell) ? null : false,
            in -> true);
  }

  private static boolean isInWorld(Vec3 point) {
    return Math.max(Math.abs(point.y), Math.max(Math.abs(point.x), Math.abs(point.z)))
        <= MAX_COORDINATE;
  }

  /** The shape of a mod's block may look at its neighbours, which would load them. */
  private static boolean canBeRead(ServerLevel level, BlockPos cell) {
    return level.isOutsideBuildHeight(cell)
        || BlockShapes.isLoadedAround(level, cell, 1)
        || (BlockShapes.isLoadedAround(level, cell, 0)
            && !BlockShapes.isModded(level.getBlockState(cell)));
  }
}
