package aperioculos.benchmark;

import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.levelgen.Heightmap;
import net.minecraft.world.phys.Vec3;

/** The square around the world's spawn on which a load runs, and those who are put on it. */
final class Ground {
  final ServerLevel level;
  final SplittableRandom random = new SplittableRandom(1);

  /** Its coordinates count from the surface near the spawn. */
  final Plot middle;

  final List<ScriptedPlayer> players = new ArrayList<>();

  private final BlockPos spawn;
  private final List<Plot> plots;

  Ground(ServerLevel level) {
    this.level = level;
    Plot.freeze(level);
    spawn = level.getSharedSpawnPos();
    int half = Plot.WIDTH / 2;
    plots =
        IntStream.range(0, 4)
            .mapToObj(i -> spawn.offset(i % 2 == 0 ? -half : half, 0, i < 2 ? -half : half))
            .map(centre -> new Plot(level, centre.atY(level.getSeaLevel())))
            .toList();
    // A GameTest's structure stands on the spawn itself.
    int height = (int) surface(spawn.getX() - half, spawn.getZ() - half).y;
    middle = new Plot(level, spawn.atY(height));
  }

  boolean isReady() {
    return plots.stream().allMatch(Plot::isReady);
  }

  Vec3 surface(double x, double z) {
    int blockX = Mth.floor(x);
    int blockZ = Mth.floor(z);
    int top =
        level
            .getChunk(blockX >> 4, blockZ >> 4)
            .getHeight(Heightmap.Types.MOTION_BLOCKING_NO_LEAVES, blockX, blockZ);
    return new Vec3(x, top + 1, z);
  }

  /** On the surface, within a square of this width. */
  Vec3 anywhere(int width) {
    return surface(
        spawn.getX() + random.nextInt(width) - width / 2 + 0.5,
        spawn.getZ() + random.nextInt(width) - width / 2 + 0.5);
  }

  /** Likewise, but not on what a load has built. */
  Vec3 anywhereOutdoors(int width) {
    Vec3 place;
    do {
      place = anywhere(width);
    } while (middle.isBuiltOn(BlockPos.containing(place).below()));
    return place;
  }

  Mob addMob(EntityType<? extends Mob> type, Vec3 place) {
    Mob mob = type.create(level);
    mob.moveTo(place.x, place.y, place.z, random.nextInt(360), 0);
    mob.setPersistenceRequired();
    mob.setInvulnerable(true);
    level.addFreshEntity(mob);
    return mob;
  }

  ScriptedPlayer addPlayer(Vec3 place) {
    var player = new ScriptedPlayer(level, "Player" + players.size());
    player.startAt(place);
    players.add(player);
    return player;
  }

  /** Each player changes his way about every five seconds. */
  void roam(int width) {
    for (ScriptedPlayer player : players) {
      if (player.hasArrived() || random.nextInt(100) == 0) {
        player.go(ScriptedPlayer.Gait.WALK, anywhereOutdoors(width));
      }
      player.tick();
    }
  }

  void feedPlayers() {
    players.forEach(player -> player.entity().getFoodData().setFoodLevel(20));
  }

  /** Leaves no entity, and the blocks as they were found. */
  void clear() {
    players.forEach(ScriptedPlayer::leave);
    middle.clear();
    List<Entity> entities = Lists.newArrayList(level.getAllEntities());
    entities.stream().filter(entity -> !(entity instanceof Player)).forEach(Entity::discard);
  }
}
