package io.github.Sorcery_Dynasties.anna.guard;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;

/** Shows each player the most pressing stance among the guards nearby. */
public final class ActionBar {
  public static final ActionBar INSTANCE = new ActionBar();

  private static final String MARK = "∆";
  private static final double RANGE = 32;

  /** A client lets the action bar fade after two seconds. */
  private static final int REPEAT_TICKS = 20;

  private Map<UUID, Stance> due = new HashMap<>();
  private Map<UUID, Stance> shown = Map.of();

  private ActionBar() {}

  public void show(Mob guard, Stance stance) {
    for (Player player : guard.level().players()) {
      if (player.distanceToSqr(guard) <= RANGE * RANGE) {
        due.merge(player.getUUID(), stance, (a, b) -> a.compareTo(b) < 0 ? a : b);
      }
    }
  }

  /** Ends the tick. */
  void send(MinecraftServer server) {
    if (due.isEmpty() && shown.isEmpty()) {
      return;
    }
    boolean repeat = server.getTickCount() % REPEAT_TICKS == 0;
    for (ServerPlayer player : server.getPlayerList().getPlayers()) {
      Stance stance = due.get(player.getUUID());
      if (stance != shown.get(player.getUUID()) || repeat && stance != null) {
        player.displayClientMessage(
            stance == null
                ? Component.literal("")
                : Component.literal(MARK).withStyle(stance.colour),
            true);
      }
    }
    shown = due;
    due = new HashMap<>();
  }
}
