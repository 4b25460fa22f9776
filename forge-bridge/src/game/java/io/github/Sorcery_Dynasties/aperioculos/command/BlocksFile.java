package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import net.minecraft.ChatFormatting;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.CollisionContext;

/** Every block of the running pack, as the file that a scenario names as its {@code blocksFile}. */
final class BlocksFile {
  private static final String NAME = "aperioculos-blocks.toml";
  private static final String HEADER =
      "# Written, and overwritten, by /aperioculos blocks. Name it in a scenario as blocksFile.\n";

  /** The most that {@code aperi} accepts, here and below. */
  private static final int MAX_BOXES = 4096;

  private static final int MAX_BOX_LENGTH = 256;

  private record State(Map<String, String> properties, BlockDescription description) {}

  /** A block's default state, and by their suffixes the states that differ from it. */
  private record Variants(State plain, Map<String, BlockDescription> bySuffix) {}

  private final List<InlineTable> tables = new ArrayList<>();
  private final Map<Variants, String> firstWithVariants = new HashMap<>();

  private BlocksFile() {}

  /** Writes the file, and tells the caller about it. Returns the number of blocks. */
  static int save(Chat chat) {
    Map<Block, List<BlockState>> blocks = new LinkedHashMap<>();
    for (BlockState state : Block.BLOCK_STATE_REGISTRY) {
      blocks.computeIfAbsent(state.getBlock(), block -> new ArrayList<>()).add(state);
    }
    var file = new BlocksFile();
    int saved = 0;
    for (var block : blocks.entrySet()) {
      saved += file.add(block.getKey().defaultBlockState(), block.getValue()) ? 1 : 0;
    }
    try {
      Files.writeString(
          PerceptionRuntime.get().platform().gameFolder().resolve(NAME),
          HEADER + InlineTable.array("block", file.tables));
    } catch (IOException e) {
      throw new CommandFailure("unwritable", NAME, e);
    }
    chat.say("blocks.saved", NAME, saved);
    if (saved < blocks.size()) {
      chat.line(
          ChatFormatting.YELLOW, chat.messages().text("blocks.leftOut", blocks.size() - saved));
    }
    return saved;
  }

  /** False if the block has no shape outside a level. */
  private boolean add(BlockState defaultState, List<BlockState> all) {
    List<State> states = all.stream().map(BlocksFile::describe).toList();
    State plain = describe(defaultState);
    if (plain == null || states.contains(null)) {
      return false;
    }
    Identity identity = ConfigNames.of(defaultState);
    var variants = new Variants(plain, differingFrom(plain, states));
    if (variants.bySuffix.isEmpty()) {
      tables.add(plain.description.toTable(identity.id()).put("tags", identity.tags()));
      return true;
    }
    // A pack has thousands of stairs and walls, with up to 162 variants each.
    String model = firstWithVariants.putIfAbsent(variants, identity.id());
    if (model != null) {
      tables.add(
          new InlineTable()
              .put("name", identity.id())
              .put("like", model)
              .put("tags", identity.tags()));
      return true;
    }
    var defaults = new InlineTable();
    plain.properties.forEach(defaults::put);
    tables.add(
        plain
            .description
            .toTable(identity.id())
            .put("defaults", defaults)
            .put("tags", identity.tags()));
    variants.bySuffix.forEach(
        (suffix, description) -> tables.add(description.toTable(identity.id() + suffix)));
    return true;
  }

  /** The suffixes list only the properties that make a difference. */
  private static Map<String, BlockDescription> differingFrom(State plain, List<State> states) {
    Set<String> relevant =
        plain.properties.keySet().stream()
            .filter(property -> makesADifference(property, states))
            .collect(Collectors.toSet());
    Map<String, BlockDescription> bySuffix = new TreeMap<>();
    for (State state : states) {
      if (!state.description.equals(plain.description)) {
        bySuffix.put(
            state.properties.entrySet().stream()
                .filter(property -> relevant.contains(property.getKey()))
                .map(property -> property.getKey() + "=" + property.getValue())
                .collect(Collectors.joining(",", "[", "]")),
            state.description);
      }
    }
    return bySuffix;
  }

  private static boolean makesADifference(String property, List<State> states) {
    Map<List<String>, BlockDescription> byOtherValues = new HashMap<>();
    for (State state : states) {
      var others = new TreeMap<>(state.properties);
      others.remove(property);
      BlockDescription earlier = byOtherValues.put(List.copyOf(others.values()), state.description);
      if (earlier != null && !earlier.equals(state.description)) {
        return true;
      }
    }
    return false;
  }

  @Nullable
  private static State describe(BlockState state) {
    try {
      List<AABB> fixed = BlockShapes.fixedBoxes(state);
      List<AABB> boxes =
          fixed != null
              ? fixed
              : state
                  .getCollisionShape(
                      EmptyBlockGetter.INSTANCE, BlockPos.ZERO, CollisionContext.empty())
                  .toAabbs();
      return boxes.size() <= MAX_BOXES && boxes.stream().allMatch(BlocksFile::isShortEnough)
          ? new State(
              properties(state), BlockDescription.ofShape(boxes, fixed == null).withLightOf(state))
          : null;
    } catch (RuntimeException needsARealLevel) {
      return null;
    }
  }

  private static boolean isShortEnough(AABB box) {
    return Math.max(box.maxX - box.minX, Math.max(box.maxY - box.minY, box.maxZ - box.minZ))
        <= MAX_BOX_LENGTH;
  }

  private static Map<String, String> properties(BlockState state) {
    String[] messages = BlockStateParser.serialize(state).split("[\\[=,\\]]");
    Map<String, String> properties = new TreeMap<>();
    for (int key = 1; key + 1 < messages.length; key += 2) {
      properties.put(messages[key], messages[key + 1]);
    }
    return properties;
  }
}
