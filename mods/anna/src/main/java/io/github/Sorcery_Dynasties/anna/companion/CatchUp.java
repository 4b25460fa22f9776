package io.github.Sorcery_Dynasties.anna.companion;

import java.util.Comparator;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.entity.vehicle.DismountHelper;
import net.minecraft.world.phys.Vec3;

/** Teleports her to a player who has left her behind by ladder, boat or horse, as a wolf would. */
final class CatchUp {
  private static final double LEFT_BEHIND = 16;
  private static final int PATIENCE_TICKS = 200;
  private static final int ARRIVAL_RADIUS = 2;

  private final Mob anna;
  private double nearest = Double.MAX_VALUE;
  private int ticksWithoutProgress;

  CatchUp(Mob anna) {
    this.anna = anna;
  }

  void tick(Player player) {
    double distance = anna.distanceTo(player);
    if (distance <= LEFT_BEHIND || distance < nearest - 1) {
      nearest = distance;
      ticksWithoutProgress = 0;
    } else if (++ticksWithoutProgress > PATIENCE_TICKS && isOnLand(player.getRootVehicle())) {
      placeBeside(player).ifPresent(this::teleportTo);
    }
  }

  private static boolean isOnLand(Entity entity) {
    return entity.onGround() && !entity.isInWater();
  }

  private Optional<Vec3> placeBeside(Player player) {
    BlockPos feet = player.getRootVehicle().blockPosition();
    return BlockPos.betweenClosedStream(
            feet.offset(-ARRIVAL_RADIUS, -1, -ARRIVAL_RADIUS),
            feet.offset(ARRIVAL_RADIUS, 1, ARRIVAL_RADIUS))
        .filter(block -> anna.level().getFluidState(block).isEmpty())
        .map(
            block ->
                DismountHelper.findSafeDismountLocation(anna.getType(), anna.level(), block, true))
        .filter(place -> place != null && player.distanceToSqr(place) >= 1)
        .min(Comparator.comparingDouble(player::distanceToSqr));
  }

  private void teleportTo(Vec3 place) {
    anna.getNavigation().stop();
    anna.resetFallDistance();
    anna.teleportTo(place.x, place.y, place.z);
  }
}
