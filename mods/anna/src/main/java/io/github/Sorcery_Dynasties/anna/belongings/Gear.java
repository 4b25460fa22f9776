package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.Map;
import java.util.Optional;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeModifier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.AxeItem;
import net.minecraft.world.item.DiggerItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.enchantment.EnchantmentHelper;

/** An item that is worth holding or wearing in a fight, as the game describes it. */
record Gear(EquipmentSlot slot, GearRank rank) {
  private static final double TOUGHNESS_WEIGHT = 0.25;

  /** Empty for tools other than axes, and for what adds no damage or armour. */
  static Optional<Gear> of(ItemStack stack) {
    EquipmentSlot slot = LivingEntity.getEquipmentSlotForItem(stack);
    Item item = stack.getItem();
    boolean isTool = item instanceof DiggerItem && !(item instanceof AxeItem);
    if (isTool || slot == EquipmentSlot.OFFHAND) {
      return Optional.empty();
    }
    double figure =
        slot == EquipmentSlot.MAINHAND
            ? bonus(stack, slot, Attributes.ATTACK_DAMAGE)
            : bonus(stack, slot, Attributes.ARMOR)
                + bonus(stack, slot, Attributes.ARMOR_TOUGHNESS) * TOUGHNESS_WEIGHT;
    if (figure <= 0) {
      return Optional.empty();
    }
    int enchantmentLevels =
        EnchantmentHelper.getEnchantments(stack).entrySet().stream()
            .filter(enchantment -> !enchantment.getKey().isCurse())
            .mapToInt(Map.Entry::getValue)
            .sum();
    String id = ItemNames.idOf(item).toString();
    return Optional.of(new Gear(slot, GearRank.of(id, slot, figure, enchantmentLevels)));
  }

  boolean isBetterThan(ItemStack worn) {
    return of(worn)
        .filter(other -> other.slot == slot)
        .map(other -> rank.compareTo(other.rank) > 0)
        .orElse(true);
  }

  private static double bonus(ItemStack stack, EquipmentSlot slot, Attribute attribute) {
    return stack.getAttributeModifiers(slot).get(attribute).stream()
        .filter(modifier -> modifier.getOperation() == AttributeModifier.Operation.ADDITION)
        .mapToDouble(AttributeModifier::getAmount)
        .sum();
  }
}
