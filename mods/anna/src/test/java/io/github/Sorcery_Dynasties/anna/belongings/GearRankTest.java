package io.github.Sorcery_Dynasties.anna.belongings;

import static org.assertj.core.api.Assertions.assertThat;

import net.minecraft.world.entity.EquipmentSlot;
import org.junit.jupiter.api.Test;

class GearRankTest {
  @Test
  void weaponsGoByMaterialWithGoldAboveIron() {
    assertAscending(
        weapon("minecraft:wooden_sword", 3),
        weapon("minecraft:wooden_axe", 6),
        weapon("minecraft:stone_sword", 4),
        weapon("minecraft:stone_axe", 8),
        weapon("minecraft:iron_sword", 5),
        weapon("minecraft:iron_axe", 8),
        weapon("minecraft:golden_sword", 3),
        weapon("minecraft:diamond_sword", 6),
        weapon("minecraft:netherite_sword", 7));
  }

  @Test
  void armourGoesByMaterialWithChainmailJustUnderIron() {
    assertAscending(
        helmet("minecraft:leather_helmet", 1),
        helmet("minecraft:chainmail_helmet", 2),
        helmet("minecraft:iron_helmet", 2),
        helmet("minecraft:golden_helmet", 2),
        helmet("minecraft:diamond_helmet", 3.5),
        helmet("minecraft:netherite_helmet", 3.75));
  }

  @Test
  void otherModsWeaponsGoByTheirFiguresWhateverTheyAreCalled() {
    assertAscending(
        weapon("mod:netherite_toothpick", 1),
        weapon("minecraft:wooden_sword", 3),
        weapon("minecraft:stone_sword", 4),
        weapon("mod:copper_sword", 4.5),
        weapon("minecraft:iron_sword", 5),
        weapon("minecraft:golden_sword", 3),
        weapon("mod:steel_sword", 5.5),
        weapon("minecraft:diamond_sword", 6),
        weapon("minecraft:netherite_sword", 7),
        weapon("mod:wooden_greatclub", 12));
  }

  @Test
  void otherModsArmourIsComparedWithTheSamePiece() {
    assertThat(helmet("mod:hat", 3)).isGreaterThan(helmet("minecraft:golden_helmet", 2));
    assertThat(GearRank.of("mod:vest", EquipmentSlot.CHEST, 4, 0))
        .isGreaterThan(GearRank.of("minecraft:leather_chestplate", EquipmentSlot.CHEST, 3, 0))
        .isLessThan(GearRank.of("minecraft:chainmail_chestplate", EquipmentSlot.CHEST, 5, 0));
  }

  @Test
  void gearWithIronsFiguresIsWorthNoSwap() {
    assertThat(weapon("mod:bronze_sword", 5))
        .isEqualByComparingTo(weapon("minecraft:iron_sword", 5));
  }

  @Test
  void enchantmentsOnlyBreakTies() {
    assertAscending(
        weapon("minecraft:iron_sword", 5),
        GearRank.of("minecraft:iron_sword", EquipmentSlot.MAINHAND, 5, 10),
        weapon("minecraft:golden_sword", 3));
  }

  private static GearRank weapon(String id, double damage) {
    return GearRank.of(id, EquipmentSlot.MAINHAND, damage, 0);
  }

  private static GearRank helmet(String id, double armour) {
    return GearRank.of(id, EquipmentSlot.HEAD, armour, 0);
  }

  private static void assertAscending(GearRank... ranks) {
    for (int i = 1; i < ranks.length; i++) {
      assertThat(ranks[i]).isGreaterThan(ranks[i - 1]);
    }
  }
}
