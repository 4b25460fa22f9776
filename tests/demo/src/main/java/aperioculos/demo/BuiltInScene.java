package aperioculos.demo;

import aperioculos.host.fixture.Scene;
import java.util.List;
import net.minecraft.world.phys.Vec3;

/** The terrain of a demo without a save. */
final class BuiltInScene {
  private BuiltInScene() {}

  static Site build(Scene scene) {
    scene.fill(-40, 0, -32, 40, 0, 32, "grass_block");
    scene.fill(-40, 0, 5, 40, 0, 7, "dirt");
    scene.fill(11, 0, -32, 13, 0, 4, "dirt");
    house(scene, 3, -3, 9, 3);
    house(scene, 15, -6, 21, 0);
    house(scene, -9, -11, -1, -6);
    house(scene, 4, 10, 12, 15);
    for (int[] at : new int[][] {{-15, -7}, {-7, 13}, {19, 11}, {5, -11}, {-18, 14}, {-11, 0}}) {
      scene.fill(at[0] - 1, 2, at[1] - 1, at[0] + 1, 5, at[1] + 1, "oak_leaves");
      scene.fill(at[0], 1, at[1], at[0], 4, at[1], "oak_log");
    }
    return new Site(
        at(-15, 6), at(-2, 3), List.of(at(2, 5), at(11, 5), at(13, -7), at(15, -8), at(19, -8)));
  }

  private static void house(Scene scene, int x1, int z1, int x2, int z2) {
    scene.fill(x1, 1, z1, x2, 4, z2, "oak_planks");
  }

  private static Vec3 at(int x, int z) {
    return new Vec3(x + 0.5, 1, z + 0.5);
  }
}
