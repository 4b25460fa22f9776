package io.github.Sorcery_Dynasties.anna.belongings;

import java.util.Comparator;
import java.util.Map;
import java.util.regex.Pattern;
import net.minecraft.world.entity.EquipmentSlot;

/**
 * How good a weapon or a piece of armour is, beside others for the same slot.
 *
 * @param figure the attack damage that it adds, or its armour points and a quarter of its toughness
 */
record GearRank(Grade grade, double figure, int enchantmentLevels) implements Comparable<GearRank> {
  private static final Comparator<GearRank> ORDER =
      Comparator.comparing(GearRank::grade)
          .thenComparingDouble(GearRank::figure)
          .thenComparingInt(GearRank::enchantmentLevels);

  /** The worst first, with the figures of the game's sword, helmet, chestplate, leggings, boots. */
  enum Grade {
    WOOD_OR_LEATHER("wooden|leather", 0, 0, 0, 0, 0),
    STONE_OR_CHAINMAIL("stone|chainmail", 4, 2, 5, 4, 1),
    IRON("iron", 5, 2, 6, 5, 2),
    /** Above iron on purpose. Its figures stand for anything that beats iron's. */
    GOLD("golden", 5.01, 2.01, 6.01, 5.01, 2.01),
    DIAMOND("diamond", 6, 3.5, 8.5, 6.5, 3.5),
    NETHERITE("netherite", 7, 3.75, 8.75, 6.75, 3.75);

    private final Pattern ids;
    private final Map<EquipmentSlot, Double> figures;

    Grade(String materials, double sword, double head, double chest, double legs, double feet) {
      ids = Pattern.compile("minecraft:(" + materials + ")_.*");
      figures =
          Map.of(
              EquipmentSlot.MAINHAND, sword,
              EquipmentSlot.HEAD, head,
              EquipmentSlot.CHEST, chest,
              EquipmentSlot.LEGS, legs,
              EquipmentSlot.FEET, feet);
    }
  }

  /** The game's gear has its material's grade. Other gear has the best that its figure reaches. */
  static GearRank of(String itemId, EquipmentSlot slot, double figure, int enchantmentLevels) {
    Grade reached = Grade.WOOD_OR_LEATHER;
    for (Grade grade : Grade.values()) {
      if (grade.ids.matcher(itemId).matches()) {
        return new GearRank(grade, figure, enchantmentLevels);
      }
      if (figure >= grade.figures.get(slot)) {
        reached = grade;
      }
    }
    return new GearRank(reached, figure, enchantmentLevels);
  }

  @Override
  public int compareTo(GearRank other) {
    return ORDER.compare(this, other);
  }
}
