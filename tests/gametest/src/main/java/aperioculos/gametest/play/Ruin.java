package aperioculos.gametest.play;

import aperioculos.gametest.world.Plot;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;

/** Roofless walls to be lost among. Every gap is wide enough for a spider. */
final class Ruin {
  /** The first row is z = 0, and C, the corner, is x = 0. Mobs come from lesser z. */
  private static final List<String> PLAN =
      List.of(
          "############C.........",
          "......................",
          "......................",
          "########..##########..",
          "......................",
          "......................",
          "..###...######..####..",
          "..###...#.......#.....",
          "..###...#.......#.....",
          "........#..#########..",
          "........#..........#..",
          "..####..#..........#..",
          "........############..");

  private static final int WEST = -12;
  private static final int HEIGHT = 4;

  private Ruin() {}

  static void build(Plot plot) {
    for (int z = 0; z < PLAN.size(); z++) {
      for (int column = 0; column < PLAN.get(z).length(); column++) {
        if (PLAN.get(z).charAt(column) == '#') {
          plot.fill(WEST + column, 0, z, WEST + column, HEIGHT - 1, z, Blocks.STONE_BRICKS);
        }
      }
    }
  }

  static Vec3 corner(Plot plot) {
    return plot.at(0.6, 1.5);
  }

  static Vec3 roundTheCorner(Plot plot) {
    return plot.at(-2.6, 2);
  }

  /** From round the corner to a hiding place that is 12 blocks on by the way that he takes. */
  static Vec3[] wayToHiding(Plot plot) {
    return new Vec3[] {plot.at(-2.6, 4.5), plot.at(2.5, 5.4), plot.at(2.5, 7.5), plot.at(0, 7.5)};
  }

  static Vec3[] wayFromCorner(Plot plot) {
    return Stream.concat(Stream.of(roundTheCorner(plot)), Stream.of(wayToHiding(plot)))
        .toArray(Vec3[]::new);
  }
}
