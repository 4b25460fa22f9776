package aperioculos.demo;

import aperioculos.host.world.Footpaths;
import aperioculos.host.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

/** Looks through a save for places where the story might be set. */
final class SiteFinder {
  private static final double CHEST_DISTANCE = 13;
  private static final double HIDEOUT_DISTANCE = 20;
  private static final int CHESTS_PER_GUARD_POSITION = 3;
  private static final int BELOW_NETHER_ROOF = 120;
  private static final int DAYLIGHT = 8;
  private static final Vec3 TO_THE_EYES = new Vec3(0, 1.62, 0);

  private final ServerLevel level;

  SiteFinder(ServerLevel level) {
    this.level = level;
  }

  /** From the middle of the terrain outwards. */
  Stream<Site> sites(Terrain terrain) {
    Set<ChunkPos> chunks = terrain.chunks().keySet();
    double x = chunks.stream().mapToInt(chunk -> chunk.x).average().orElse(0);
    double z = chunks.stream().mapToInt(chunk -> chunk.z).average().orElse(0);
    return chunks.stream()
        .sorted(Comparator.comparingDouble(chunk -> Math.hypot(chunk.x - x, chunk.z - z)))
        .flatMap(chunk -> ground(chunk, terrain.hasSky()).stream())
        .flatMap(this::around);
  }

  private Optional<BlockPos> ground(ChunkPos chunk, boolean hasSky) {
    int top = hasSky ? level.getMaxBuildHeight() : BELOW_NETHER_ROOF;
    return IntStream.iterate(top, y -> y > level.getMinBuildHeight(), y -> y - 1)
        .mapToObj(y -> new BlockPos(chunk.x * 16 + 8, y, chunk.z * 16 + 8))
        .filter(feet -> Footpaths.canStand(level, feet))
        .filter(feet -> !GroundColours.nameAt(level, feet.below()).endsWith("leaves"))
        .filter(feet -> !hasSky || level.getMaxLocalRawBrightness(feet) >= DAYLIGHT)
        .findFirst();
  }

  private Stream<Site> around(BlockPos cell) {
    Vec3 guardPosition = Vec3.atBottomCenterOf(cell);
    List<Vec3> chests =
        ring(explore(guardPosition, CHEST_DISTANCE, point -> true), guardPosition, CHEST_DISTANCE)
            .filter(
                chest -> Math.abs(chest.y - guardPosition.y) <= 2 && isInView(guardPosition, chest))
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(chests, new Random(0));
    return chests.stream()
        .limit(CHESTS_PER_GUARD_POSITION)
        .flatMap(chest -> escapeRoute(guardPosition, chest).stream());
  }

  /** The way that leads out of view of the chest for longest, never nearer to Anna. */
  private Optional<Site> escapeRoute(Vec3 guardPosition, Vec3 chest) {
    Footpaths paths =
        explore(
            chest, HIDEOUT_DISTANCE, point -> point.distanceTo(guardPosition) > CHEST_DISTANCE - 1);
    return ring(paths, chest, HIDEOUT_DISTANCE)
        .filter(hideout -> !isInView(chest, hideout))
        .map(hideout -> paths.to(BlockPos.containing(hideout)))
        .max(
            Comparator.comparingLong(
                way -> way.stream().filter(point -> !isInView(chest, point)).count()))
        .map(way -> new Site(guardPosition, chest, way));
  }

  private Footpaths explore(Vec3 from, double radius, Predicate<Vec3> allowed) {
    return Footpaths.explore(
        level,
        BlockPos.containing(from),
        cell -> cell.getCenter().distanceTo(from) <= radius && allowed.test(cell.getCenter()),
        cell -> false);
  }

  private static Stream<Vec3> ring(Footpaths paths, Vec3 centre, double radius) {
    return paths.cells().stream()
        .map(Vec3::atBottomCenterOf)
        .filter(point -> point.distanceTo(centre) > radius - 1);
  }

  private boolean isInView(Vec3 feet, Vec3 otherFeet) {
    var ray =
        new ClipContext(
            feet.add(TO_THE_EYES),
            otherFeet.add(TO_THE_EYES),
            ClipContext.Block.COLLIDER,
            ClipContext.Fluid.NONE,
            null);
    return level.clip(ray).getType() == HitResult.Type.MISS;
  }
}
