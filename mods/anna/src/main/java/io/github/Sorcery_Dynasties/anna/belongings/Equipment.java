package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.enchantment.EnchantmentHelper;

/** What she wears and holds. */
final class Equipment {
  private final Mob mob;

  Equipment(Mob mob) {
    this.mob = mob;
  }

  List<ItemStack> stacks() {
    return Stream.of(EquipmentSlot.values())
        .map(mob::getItemBySlot)
        .filter(stack -> !stack.isEmpty())
        .toList();
  }

  /**
   * The slot in which this would be better than what she has. She keeps clear of binding curses.
   */
  Optional<EquipmentSlot> slotImprovedBy(ItemStack stack) {
    return Gear.of(stack)
        .filter(gear -> gear.isBetterThan(mob.getItemBySlot(gear.slot())))
        .map(Gear::slot)
        .filter(slot -> !isBound(stack, slot) && !isBound(mob.getItemBySlot(slot), slot));
  }

  /** Returns what was there. */
  ItemStack swap(EquipmentSlot slot, ItemStack stack) {
    ItemStack replaced = mob.getItemBySlot(slot);
    mob.setItemSlot(slot, stack);
    return replaced;
  }

  /** Takes off up to so many items. */
  List<ItemStack> take(Predicate<ItemStack> isWanted, int count) {
    List<ItemStack> taken = new ArrayList<>();
    int missing = count;
    for (EquipmentSlot slot : EquipmentSlot.values()) {
      ItemStack worn = mob.getItemBySlot(slot);
      if (missing > 0 && !worn.isEmpty() && isWanted.test(worn)) {
        ItemStack kept = worn.copy();
        ItemStack part = kept.split(missing);
        mob.setItemSlot(slot, kept.isEmpty() ? ItemStack.EMPTY : kept);
        missing -= part.getCount();
        taken.add(part);
      }
    }
    return taken;
  }

  List<ItemStack> takeAll() {
    return take(stack -> true, Integer.MAX_VALUE);
  }

  private static boolean isBound(ItemStack stack, EquipmentSlot slot) {
    return slot != EquipmentSlot.MAINHAND && EnchantmentHelper.hasBindingCurse(stack);
  }
}
