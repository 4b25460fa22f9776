package aperioculos.demo;

import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;

/** The colour of each column of blocks, cut at the height of the story. */
final class GroundColours {
  private static final int DEPTH = 12;
  static final Color WALL = new Color(0x6f6860);
  private static final Color UNKNOWN = new Color(0xb9b6b0);

  /** By a part of the block's name; the first that fits counts. */
  private static final List<Map.Entry<Pattern, Color>> COLOURS =
      List.of(
          colour("water|ice|kelp|seagrass", 0xa9cbea),
          colour("lava|magma", 0xf3b27a),
          colour("leaves", 0x86ad78),
          colour("grass|moss", 0xdbe8cb),
          colour("dirt|sand|farmland|podzol|planks", 0xe9dfc6),
          colour("nether", 0xe3c6c0));

  private GroundColours() {}

  private static Map.Entry<Pattern, Color> colour(String names, int rgb) {
    return Map.entry(Pattern.compile(names), new Color(rgb));
  }

  static String nameAt(Level level, BlockPos pos) {
    return BuiltInRegistries.BLOCK.getKey(level.getBlockState(pos).getBlock()).getPath();
  }

  /** Dark where the block at {@code eyes} is solid, else the floor, darker as it lies deeper. */
  static Color at(Level level, BlockPos eyes) {
    for (int depth = 0; depth < DEPTH && level.isLoaded(eyes); depth++) {
      BlockPos pos = eyes.offset(0, -depth, 0);
      BlockState state = level.getBlockState(pos);
      if (!state.getCollisionShape(level, pos).isEmpty() || !state.getFluidState().isEmpty()) {
        String name = nameAt(level, pos);
        if (depth == 0) {
          return name.endsWith("leaves") ? new Color(0x55804b) : WALL;
        }
        Color floor =
            COLOURS.stream()
                .filter(entry -> entry.getKey().matcher(name).find())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(new Color(0xdcdad5));
        float[] rgb = floor.getRGBColorComponents(null);
        float shade = 1 - 0.035f * Math.abs(depth - 2);
        return new Color(rgb[0] * shade, rgb[1] * shade, rgb[2] * shade);
      }
    }
    return UNKNOWN;
  }
}
