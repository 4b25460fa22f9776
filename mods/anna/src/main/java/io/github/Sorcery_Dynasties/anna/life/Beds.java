package io.github.Sorcery_Dynasties.anna.life;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.village.poi.PoiManager;
import net.minecraft.world.entity.ai.village.poi.PoiTypes;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraft.world.level.pathfinder.Path;

/** Finds her a bed that is nobody else's. */
final class Beds {
  /** As far as a villager looks. */
  private static final int RANGE = 48;

  private Beds() {}

  /** The head of her own bed if she can walk to it, or else of the nearest free one. */
  static Optional<BlockPos> findFree(Mob anna) {
    var level = (ServerLevel) anna.level();
    // A villager may have claimed hers in the daytime.
    Stream<BlockPos> own =
        AnnaRegister.of(level.getServer()).bed().stream()
            .filter(bed -> bed.dimension() == level.dimension())
            .map(GlobalPos::pos)
            .filter(bed -> bed.closerThan(anna.blockPosition(), RANGE));
    return nearestReachable(anna, own)
        .or(() -> nearestReachable(anna, unclaimed(level, anna.blockPosition())));
  }

  static boolean isVacant(Level level, BlockPos bed) {
    return headAt(level, bed).filter(state -> !state.getValue(BedBlock.OCCUPIED)).isPresent();
  }

  /** Frees the bed of a sleeper who is leaving the world. Waking her would move her. */
  static void vacate(Mob sleeper) {
    Level level = sleeper.level();
    sleeper
        .getSleepingPos()
        .ifPresent(
            bed ->
                headAt(level, bed)
                    .ifPresent(
                        state ->
                            level.setBlockAndUpdate(
                                bed, state.setValue(BedBlock.OCCUPIED, false))));
  }

  private static Optional<BlockState> headAt(Level level, BlockPos bed) {
    return Optional.of(bed)
        .filter(level::isLoaded)
        .map(level::getBlockState)
        .filter(state -> state.getBlock() instanceof BedBlock)
        .filter(state -> state.getValue(BedBlock.PART) == BedPart.HEAD);
  }

  private static Stream<BlockPos> unclaimed(ServerLevel level, BlockPos centre) {
    return level
        .getPoiManager()
        .findAll(
            type -> type.is(PoiTypes.HOME),
            bed -> true,
            centre,
            RANGE,
            PoiManager.Occupancy.HAS_SPACE);
  }

  private static Optional<BlockPos> nearestReachable(Mob anna, Stream<BlockPos> beds) {
    Set<BlockPos> free =
        beds.filter(bed -> isVacant(anna.level(), bed) && !isAPlayers(anna.level(), bed))
            .collect(Collectors.toSet());
    return Optional.ofNullable(anna.getNavigation().createPath(free, 1))
        .filter(Path::canReach)
        .map(Path::getTarget);
  }

  private static boolean isAPlayers(Level level, BlockPos bed) {
    return level.getServer().getPlayerList().getPlayers().stream()
        .anyMatch(
            player ->
                bed.equals(player.getRespawnPosition())
                    && player.getRespawnDimension() == level.dimension());
  }
}
