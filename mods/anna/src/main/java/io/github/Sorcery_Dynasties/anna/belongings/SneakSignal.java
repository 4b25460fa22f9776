package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;

/** Notices a player beside her who sneaks three times in quick succession. */
final class SneakSignal {
  private static final double RANGE = 4;
  private static final int SNEAKS = 3;

  /** From the start of the first sneak to the start of the last. */
  private static final int WITHIN_TICKS = 40;

  private final Mob mob;
  private Map<UUID, Sneaks> nearby = Map.of();

  SneakSignal(Mob mob) {
    this.mob = mob;
  }

  /** Returns the player who has just finished the signal. */
  Optional<Player> tick() {
    Map<UUID, Sneaks> stillNearby = new HashMap<>();
    Player signaller = null;
    for (Player player : mob.level().players()) {
      if (player.isAlive() && !player.isSpectator() && player.distanceToSqr(mob) <= RANGE * RANGE) {
        Sneaks sneaks = nearby.getOrDefault(player.getUUID(), new Sneaks(player.isShiftKeyDown()));
        stillNearby.put(player.getUUID(), sneaks);
        if (sneaks.completesSignal(player.isShiftKeyDown(), mob.tickCount)) {
          signaller = player;
        }
      }
    }
    nearby = stillNearby;
    return Optional.ofNullable(signaller);
  }

  private static final class Sneaks {
    private final List<Integer> startTicks = new ArrayList<>();
    private boolean wasSneaking;

    Sneaks(boolean isSneaking) {
      wasSneaking = isSneaking;
    }

    boolean completesSignal(boolean isSneaking, int tick) {
      startTicks.removeIf(start -> tick - start > WITHIN_TICKS);
      if (isSneaking && !wasSneaking) {
        startTicks.add(tick);
      }
      wasSneaking = isSneaking;
      if (startTicks.size() < SNEAKS) {
        return false;
      }
      startTicks.clear();
      return true;
    }
  }
}
