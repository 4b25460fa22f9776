package io.github.Sorcery_Dynasties.anna.companion;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.world.entity.player.Player;

/** The players who have hit her on purpose. One blow is an accident; a second soon after is not. */
final class Grudges {
  private static final int SECOND_BLOW_TICKS = 200;
  private static final int GRUDGE_TICKS = 2400;

  private final Map<Player, Integer> warnedUntil = new HashMap<>();
  private final Map<Player, Integer> hostileUntil = new HashMap<>();
  private int now;

  void tick() {
    now++;
    forgetOld(warnedUntil);
    forgetOld(hostileUntil);
  }

  void recordHit(Player player) {
    if (warnedUntil.containsKey(player) || isHeldAgainst(player)) {
      hostileUntil.put(player, now + GRUDGE_TICKS);
    }
    warnedUntil.put(player, now + SECOND_BLOW_TICKS);
  }

  boolean isHeldAgainst(Player player) {
    return hostileUntil.containsKey(player);
  }

  private void forgetOld(Map<Player, Integer> deadlines) {
    deadlines.entrySet().removeIf(entry -> entry.getValue() < now || !entry.getKey().isAlive());
  }
}
