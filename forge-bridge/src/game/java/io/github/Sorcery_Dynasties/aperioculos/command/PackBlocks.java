package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.CollisionContext;

/** Every block of the running pack, as {@code native/report} takes them for a blocks file. */
record PackBlocks(Set<StateTable> stateTables, List<PackBlock> blocks) {
  record StateTable(String defaultState, Map<String, BlockDescription> states) {}

  record PackBlock(Identity identity, @Nullable Integer stateTable) {}

  static PackBlocks read() {
    Map<Block, List<BlockState>> statesOf = new LinkedHashMap<>();
    for (BlockState state : Block.BLOCK_STATE_REGISTRY) {
      statesOf.computeIfAbsent(state.getBlock(), block -> new ArrayList<>()).add(state);
    }
    Map<StateTable, Integer> tables = new LinkedHashMap<>();
    List<PackBlock> blocks = new ArrayList<>();
    statesOf.forEach(
        (block, states) -> {
          StateTable table = tableOf(block, states);
          Integer index = table == null ? null : tables.computeIfAbsent(table, t -> tables.size());
          blocks.add(new PackBlock(ConfigNames.of(block.defaultBlockState()), index));
        });
    return new PackBlocks(tables.keySet(), blocks);
  }

  /** Null if the block has no shape outside a level. */
  @Nullable
  private static StateTable tableOf(Block block, List<BlockState> states) {
    try {
      Map<String, BlockDescription> bySuffix = new HashMap<>();
      states.forEach(state -> bySuffix.put(suffix(state), describe(state)));
      return new StateTable(suffix(block.defaultBlockState()), bySuffix);
    } catch (RuntimeException needsARealLevel) {
      return null;
    }
  }

  private static BlockDescription describe(BlockState state) {
    List<AABB> fixed = BlockShapes.fixedBoxes(state);
    List<AABB> boxes =
        fixed != null
            ? fixed
            : state
                .getCollisionShape(
                    EmptyBlockGetter.INSTANCE, BlockPos.ZERO, CollisionContext.empty())
                .toAabbs();
    List<List<Double>> corners = BlockDescription.corners(boxes);
    if (!corners.stream().flatMap(List::stream).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("JSON can't hold an endless box");
    }
    return new BlockDescription(
        corners,
        fixed == null,
        state.getLightEmission(),
        state.getLightBlock(EmptyBlockGetter.INSTANCE, BlockPos.ZERO));
  }

  private static String suffix(BlockState state) {
    String name = BlockStateParser.serialize(state);
    return name.contains("[") ? name.substring(name.indexOf('[')) : "";
  }
}
