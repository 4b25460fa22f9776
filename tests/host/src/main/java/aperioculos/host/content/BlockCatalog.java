package aperioculos.host.content;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** The host's blocks: those of {@code blocks.tsv}, and whatever terrain and tests define. */
public final class BlockCatalog {
  private static final Map<String, BlockState> BY_NAME = new HashMap<>();

  static {
    for (String[] row : Tables.read("blocks.tsv")) {
      var facts =
          new StateFacts(
              row[0],
              StateFacts.parseShape(row[1]),
              Integer.parseInt(row[2]),
              Integer.parseInt(row[3]));
      Tables.tag(BuiltInRegistries.BLOCK, define(facts).getBlock(), Tables.list(row[4]));
    }
  }

  private BlockCatalog() {}

  /**
   * The first state that fits {@code spec}, such as {@code stone} or {@code oak_door[open=true]}.
   */
  public static BlockState state(String spec) {
    String[] parts = spec.split("[\\[,\\]]");
    return BuiltInRegistries.BLOCK.getOptional(new ResourceLocation(parts[0])).stream()
        .flatMap(block -> block.states.stream())
        .filter(state -> Arrays.stream(parts).skip(1).allMatch(state.facts()::has))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("The host has no block state " + spec));
  }

  /** Adds a state, unless it is known. Vanilla's odd blocks get their behaviour by name. */
  public static BlockState define(StateFacts facts) {
    return define(facts, () -> ContextBlocks.create(facts.blockId().toString()));
  }

  /** Adds a state of a block with behaviour of its own, as a mod would. */
  public static BlockState define(StateFacts facts, Supplier<Block> newBlock) {
    return BY_NAME.computeIfAbsent(
        facts.name(),
        name -> {
          Block block =
              BuiltInRegistries.BLOCK
                  .getOptional(facts.blockId())
                  .orElseGet(
                      () ->
                          Registry.register(
                              BuiltInRegistries.BLOCK, facts.blockId(), newBlock.get()));
          BlockState state = StateIds.create(block, facts);
          block.states.add(state);
          return state;
        });
  }
}
