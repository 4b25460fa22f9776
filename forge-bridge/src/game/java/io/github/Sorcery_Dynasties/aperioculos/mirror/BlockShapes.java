package io.github.Sorcery_Dynasties.aperioculos.mirror;

import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.LiquidBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.Shapes;

/** Takes collision shapes from the running game, so that modded blocks work. */
public final class BlockShapes {
  private static final List<AABB> FULL_CUBE = Shapes.block().toAabbs();
  private static final String SOLID_TO_SOUND = "aperioculos:solid_to_sound";

  private BlockShapes() {}

  /** Appends what a block state is like. */
  public static void describe(int stateId, boolean withIdentity, RequestBuffer request) {
    BlockState state = Block.stateById(stateId);
    var probe = new ShapeProbe();
    List<AABB> boxes = probedBoxes(state, probe);
    int dependence = dependence(state, probe);
    List<AABB> fixed = dependence == Wire.Codes.SHAPE_FIXED ? boxes : List.of();
    Wire.BlockState.append(request, stateId, dependence, fixed.size());
    appendBoxes(fixed, request);
    if (withIdentity) {
      request.tail(Json.bytes(identity(state)));
    }
  }

  /** Its id and tags. Sound asks for no shapes, so one that varies counts by its usual shape. */
  public static Identity identity(BlockState state) {
    Identity own = ConfigNames.of(state);
    var probe = new ShapeProbe();
    if (!probedBoxes(state, probe).equals(FULL_CUBE)
        || dependence(state, probe) == Wire.Codes.SHAPE_FIXED) {
      return own;
    }
    Stream<String> tags = Stream.concat(own.tags().stream(), Stream.of(SOLID_TO_SOUND));
    return new Identity(own.id(), tags.toList(), own.category());
  }

  public static void appendBoxes(List<AABB> boxes, RequestBuffer request) {
    boxes.forEach(box -> request.tail(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ));
  }

  /** The boxes that the mirror holds for a state, or null if the engine asks for them each time. */
  @Nullable
  public static List<AABB> fixedBoxes(BlockState state) {
    var probe = new ShapeProbe();
    List<AABB> boxes = probedBoxes(state, probe);
    return dependence(state, probe) == Wire.Codes.SHAPE_FIXED ? boxes : null;
  }

  private static List<AABB> probedBoxes(BlockState state, ShapeProbe probe) {
    boolean isVanillaFluid = state.getBlock() instanceof LiquidBlock && !isModded(state);
    return isVanillaFluid ? List.of() : probe.boxesOf(state);
  }

  private static int dependence(BlockState state, ShapeProbe probe) {
    if (probe.askedAboutSurroundings()) {
      return Wire.Codes.SHAPE_CONTEXTUAL;
    }
    if (probe.askedAboutPosition()) {
      return state.hasOffsetFunction() ? Wire.Codes.SHAPE_POSITIONAL : Wire.Codes.SHAPE_CONTEXTUAL;
    }
    return state.getBlock().hasDynamicShape() && isModded(state)
        ? Wire.Codes.SHAPE_CONTEXTUAL
        : Wire.Codes.SHAPE_FIXED;
  }

  public static boolean isModded(BlockState state) {
    return !BuiltInRegistries.BLOCK.getKey(state.getBlock()).getNamespace().equals("minecraft");
  }

  /** One block's boxes for one observer. At the edge of the loaded world a mod's block is solid. */
  public static List<AABB> boxesAt(ServerLevel level, BlockPos pos, @Nullable Entity observer) {
    LevelChunk chunk = SectionMirror.loadedChunk(level, pos.getX() >> 4, pos.getZ() >> 4);
    if (chunk == null) {
      return FULL_CUBE;
    }
    BlockState state = chunk.getBlockState(pos);
    // Its shape may look at its neighbours, which would load them.
    if (isModded(state) && !isLoadedAround(level, pos, 1)) {
      return FULL_CUBE;
    }
    try {
      return state
          .getCollisionShape(
              level,
              pos,
              observer == null ? CollisionContext.empty() : CollisionContext.of(observer))
          .toAabbs();
    } catch (Throwable thrown) {
      reportBrokenShape(thrown, state);
      return FULL_CUBE;
    }
  }

  public static void reportBrokenShape(Throwable thrown, BlockState state) {
    Block block = state.getBlock();
    ModErrors.report(
        thrown,
        block,
        "for the shape of " + BuiltInRegistries.BLOCK.getKey(block) + ", which counts as solid");
  }

  /** Whether all is loaded within {@code margin} blocks to each side. */
  public static boolean isLoadedAround(ServerLevel level, BlockPos pos, int margin) {
    for (int x = (pos.getX() - margin) >> 4; x <= (pos.getX() + margin) >> 4; x++) {
      for (int z = (pos.getZ() - margin) >> 4; z <= (pos.getZ() + margin) >> 4; z++) {
        if (SectionMirror.loadedChunk(level, x, z) == null) {
          return false;
        }
      }
    }
    return true;
  }
}
