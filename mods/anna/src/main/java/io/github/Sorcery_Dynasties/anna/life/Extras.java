package io.github.Sorcery_Dynasties.anna.life;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.anna.Content;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.MobSpawnType;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;

/** Clears up after the Annas that were refused. A level must not be changed while one joins it. */
final class Extras {
  private static final double NOTICE_RANGE = 16;

  private final Queue<AnnaEntity> refused = new ArrayDeque<>();

  void add(AnnaEntity extra) {
    refused.add(extra);
  }

  void clearUp() {
    while (!refused.isEmpty()) {
      AnnaEntity extra = refused.remove();
      if (extra.life().stamp() == null) {
        turnAway(extra);
      } else {
        // What a copy holds, the true one holds too or has dropped.
        freeBedOf(extra);
      }
      extra.discard();
    }
  }

  void clear() {
    refused.clear();
  }

  /** One who has never lived holds nothing twice, so all that went into her comes back. */
  private static void turnAway(AnnaEntity extra) {
    extra.belongings().dropAll();
    List<? extends Player> near =
        extra.level().players().stream()
            .filter(player -> player.distanceTo(extra) <= NOTICE_RANGE)
            .toList();
    near.forEach(
        player ->
            player.displayClientMessage(
                Component.literal("There is only one anna, and this world has her already."),
                false));
    boolean hasUsedAnEgg =
        extra.getSpawnType() == MobSpawnType.DISPENSER
            || extra.getSpawnType() == MobSpawnType.SPAWN_EGG
                && near.stream().noneMatch(Player::isCreative);
    if (hasUsedAnEgg) {
      extra.spawnAtLocation(new ItemStack(Content.SPAWN_EGG.get()));
    }
  }

  private static void freeBedOf(AnnaEntity extra) {
    boolean isTaken =
        AnnaRegister.of(extra.getServer())
            .loaded()
            .filter(anna -> anna.getSleepingPos().equals(extra.getSleepingPos()))
            .isPresent();
    if (!isTaken) {
      Beds.vacate(extra);
    }
  }
}
