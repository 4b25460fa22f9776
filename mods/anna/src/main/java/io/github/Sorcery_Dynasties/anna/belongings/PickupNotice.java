package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.MutableComponent;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;

/** Tells the players nearby, on their action bars, what she has picked up. */
final class PickupNotice {
  private static final double RANGE = 16;

  /** More would not fit on the screen. */
  private static final int MAX_KINDS = 3;

  private PickupNotice() {}

  static void show(Mob mob, List<ItemStack> collected) {
    Map<Component, Integer> counts = new LinkedHashMap<>();
    collected.forEach(
        stack -> counts.merge(ItemNames.shownName(stack), stack.getCount(), Integer::sum));
    MutableComponent notice = Component.literal("").append(mob.getName());
    String separator = " picked up ";
    for (Component name : counts.keySet().stream().limit(MAX_KINDS).toList()) {
      notice.append(separator + counts.get(name) + " × ").append(name);
      separator = ", ";
    }
    if (counts.size() > MAX_KINDS) {
      notice.append(" and more");
    }
    for (Player player : mob.level().players()) {
      if (player.distanceToSqr(mob) <= RANGE * RANGE) {
        player.displayClientMessage(notice, true);
      }
    }
  }
}
