package io.github.Sorcery_Dynasties.aperioculos.mirror;

import static net.minecraft.world.level.block.Block.getId;

import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/**
 * The game's own ray, for where the mirror can't stand in for it. It loads chunks, so the caller
 * must know that the way is loaded.
 */
public final class GameRay extends ClipContext {
  private final List<BlockPos> passed = new ArrayList<>();

  public GameRay(Vec3 from, Vec3 to, Entity observer) {
    super(from, to, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, observer);
  }

  /** Whether the ray can stop at things that no section holds, such as the hull of a ship. */
  public static boolean seesMoreThanSections(ServerLevel level) {
    return level.isDebug() || level.getClass() != ServerLevel.class || ClipPath.IS_RAY_REPLACED;
  }

  /** The block that stops it, or null. */
  @Nullable
  public static BlockPos stop(ServerLevel level, Vec3 from, Vec3 to, Entity observer) {
    IntArrayList hit = new GameRay(from, to, observer).hits(level, 1);
    return hit.isEmpty() ? null : new BlockPos(hit.getInt(0), hit.getInt(1), hit.getInt(2));
  }

  /** A hit on air, in a cell that no line has crossed. */
  public static IntArrayList blocked(ServerLevel level) {
    return IntArrayList.of(0, level.getMaxBuildHeight(), 0, 0, 0);
  }

  /** The first blocks on the line, as the tail of a {@code GameRay} record has them. */
  public IntArrayList hits(ServerLevel level, int limit) {
    var hits = new IntArrayList();
    while (passed.size() < limit) {
      BlockHitResult hit;
      try {
        hit = level.clip(this);
      } catch (Throwable thrown) {
        ModErrors.report(thrown, GameRay.class, "in the game's ray, which counts as blocked");
        hits.addAll(blocked(level));
        break;
      }
      BlockPos cell = hit.getBlockPos().immutable();
      // A mod's ray may never ask for shapes, and so meet one block again and again.
      if (hit.getType() == HitResult.Type.MISS || passed.contains(cell)) {
        break;
      }
      passed.add(cell);
      LevelChunk chunk = SectionMirror.loadedChunk(level, cell.getX() >> 4, cell.getZ() >> 4);
      int state = chunk == null ? 0 : getId(chunk.getBlockState(cell));
      int distance = Float.floatToIntBits((float) getFrom().distanceTo(hit.getLocation()));
      hits.addAll(IntArrayList.of(cell.getX(), cell.getY(), cell.getZ(), state, distance));
    }
    return hits;
  }

  @Override
  public VoxelShape getBlockShape(BlockState state, BlockGetter level, BlockPos cell) {
    return passed.contains(cell) ? Shapes.empty() : super.getBlockShape(state, level, cell);
  }
}
