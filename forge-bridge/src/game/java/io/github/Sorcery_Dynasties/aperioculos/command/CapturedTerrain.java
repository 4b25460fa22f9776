package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionMirror;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.block.LiquidBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** The sections that a capture's verdicts depend on, as a scenario's blocks and fills. */
final class CapturedTerrain {
  private static final int MAX_SECTIONS = 256;
  private static final int LINE_MARGIN = 2;

  private record Look(Identity identity, BlockDescription description) {}

  private final LivingEntity observer;
  private final ServerLevel level;
  private Set<BlockPos> sections = new LinkedHashSet<>();
  private final Map<Look, String> names = new LinkedHashMap<>();
  private final Map<BlockState, String> fixedNames = new HashMap<>();
  private final List<InlineTable> fills = new ArrayList<>();

  CapturedTerrain(LivingEntity observer) {
    this.observer = observer;
    level = (ServerLevel) observer.level();
  }

  /** Returns whether there was room for it, here and below. */
  boolean includeAround(Vec3 centre, double radius) {
    Set<BlockPos> wanted = new LinkedHashSet<>(sections);
    boolean fits = addAround(centre, radius, wanted);
    sections = fits ? wanted : sections;
    return fits;
  }

  boolean includeLine(Vec3 from, Vec3 to) {
    Set<BlockPos> wanted = new LinkedHashSet<>(sections);
    Vec3 way = to.subtract(from).normalize();
    for (int along = 0; along <= from.distanceTo(to); along++) {
      if (!addAround(from.add(way.scale(along)), LINE_MARGIN, wanted)) {
        return false;
      }
    }
    sections = wanted;
    return true;
  }

  String toToml() {
    Set<List<Integer>> unloaded = new LinkedHashSet<>();
    for (BlockPos section : sections) {
      LevelChunk chunk = SectionMirror.loadedChunk(level, section.getX(), section.getZ());
      if (chunk == null) {
        unloaded.add(List.of(section.getX(), section.getZ()));
      } else {
        addFills(
            chunk, new BlockPos(16 * section.getX(), 16 * section.getY(), 16 * section.getZ()));
      }
    }
    List<InlineTable> blocks = new ArrayList<>();
    names.forEach(
        (look, name) ->
            blocks.add(look.description.toTable(name).put("tags", look.identity.tags())));
    return InlineTable.array("unloaded", unloaded)
        + InlineTable.array("block", blocks)
        + InlineTable.array("fill", fills);
  }

  private static boolean addAround(Vec3 centre, double radius, Set<BlockPos> wanted) {
    BlockPos low = BlockPos.containing(centre.add(-radius, -radius, -radius));
    BlockPos high = BlockPos.containing(centre.add(radius, radius, radius));
    for (int x = low.getX() >> 4; x <= high.getX() >> 4; x++) {
      for (int z = low.getZ() >> 4; z <= high.getZ() >> 4; z++) {
        for (int y = low.getY() >> 4; y <= high.getY() >> 4; y++) {
          if (wanted.add(new BlockPos(x, y, z)) && wanted.size() > MAX_SECTIONS) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Each fill is grown along X, then Z, then Y, for as long as the blocks are alike. */
  private void addFills(LevelChunk chunk, BlockPos origin) {
    var cells = new String[4096];
    Arrays.setAll(cells, cell -> nameAt(chunk, position(origin, cell)));
    for (int first = 0; first < cells.length; first++) {
      String name = cells[first];
      if (name == null) {
        continue;
      }
      int[] members = {first};
      for (int shift = 0; shift <= 8; shift += 4) {
        int[] layer = members;
        for (int depth = 1; (first >> shift & 15) + depth < 16; depth++) {
          int step = depth << shift;
          if (!Arrays.stream(layer).allMatch(cell -> name.equals(cells[cell + step]))) {
            break;
          }
          members =
              IntStream.concat(
                      Arrays.stream(members), Arrays.stream(layer).map(cell -> cell + step))
                  .toArray();
        }
      }
      Arrays.stream(members).forEach(cell -> cells[cell] = null);
      fills.add(
          new InlineTable()
              .put("from", axes(position(origin, first)))
              .put("to", axes(position(origin, members[members.length - 1])))
              .put("block", name));
    }
  }

  @Nullable
  private String nameAt(LevelChunk chunk, BlockPos pos) {
    BlockState state = chunk.getBlockState(pos);
    if (state.isAir() || fixedNames.containsKey(state)) {
      return fixedNames.get(state);
    }
    // The mirror has fluids as empty, and leaves those who stand on them to the game's ray.
    boolean carries = state.getBlock() instanceof LiquidBlock && GameCalls.standsOnFluids(observer);
    List<AABB> fixed = carries ? null : BlockShapes.fixedBoxes(state);
    var look =
        new Look(
            BlockShapes.identity(state),
            BlockDescription.ofShape(
                fixed != null ? fixed : BlockShapes.boxesAt(level, pos, observer), fixed == null));
    String name = names.computeIfAbsent(look, key -> key.identity.id() + "[" + names.size() + "]");
    if (fixed != null) {
      fixedNames.put(state, name);
    }
    return name;
  }

  private static BlockPos position(BlockPos origin, int cell) {
    return origin.offset(cell & 15, cell >> 8, cell >> 4 & 15);
  }

  private static List<Integer> axes(BlockPos pos) {
    return List.of(pos.getX(), pos.getY(), pos.getZ());
  }
}
