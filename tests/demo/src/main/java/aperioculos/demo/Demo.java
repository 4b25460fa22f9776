package aperioculos.demo;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.Terrain;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.phys.Vec3;

/** Plays a scene in the headless host. The argument, if any, is a save's exported terrain. */
public final class Demo {
  private static final int STRETCH = 6;

  private Demo() {}

  public static void main(String[] args) {
    if (args.length == 0) {
      try (var server = TestServer.boot()) {
        server.overworld().fill(-8, 0, -8, 8, 0, 8, "stone");
        play(server, server.overworld(), new BlockPos(0, 1, 0));
      }
      return;
    }
    var options = TestServer.with();
    Terrain terrain = Terrain.read(Path.of(args[0]));
    try (var server = options.terrain(terrain).boot()) {
      Scene scene = terrain.hasSky() ? server.overworld() : server.nether();
      play(
          server,
          scene,
          terrain.chunks().keySet().stream()
              .sorted(Comparator.comparingLong(ChunkPos::toLong))
              .flatMap(chunk -> levelGround(scene, chunk).stream())
              .findFirst()
              .orElseThrow(() -> new IllegalStateException("The save has no level ground")));
    }
  }

  private static Optional<BlockPos> levelGround(Scene scene, ChunkPos chunk) {
    return IntStream.iterate(120, y -> y > -64, y -> y - 1)
        .mapToObj(y -> new BlockPos(chunk.x * 16 + 8, y, chunk.z * 16 + 4))
        .filter(
            at ->
                IntStream.rangeClosed(0, STRETCH)
                    .allMatch(z -> canStand(scene, at.offset(0, 0, z))))
        .findFirst();
  }

  private static boolean canStand(Scene scene, BlockPos feet) {
    var level = scene.level();
    BlockPos floor = feet.offset(0, -1, 0);
    return level.getBlockState(feet).isAir()
        && level.getBlockState(feet.offset(0, 1, 0)).isAir()
        && !level.getBlockState(floor).getCollisionShape(level, floor).isEmpty();
  }

  private static void play(TestServer server, Scene scene, BlockPos at) {
    double x = at.getX() + 0.5;
    scene.mob("zombie", x, at.getY(), at.getZ() + 0.5);
    var player = scene.player(x, at.getY(), at.getZ() + STRETCH + 0.5);
    for (int tick = 0; tick < 20; tick++) {
      player.move(MoverType.PLAYER, new Vec3(0, 0, -0.2));
      server.tick();
    }
  }
}
