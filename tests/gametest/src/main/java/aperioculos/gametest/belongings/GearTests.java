package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;
import net.minecraftforge.registries.ForgeRegistries;

/** What Anna puts on, and what it does for her. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class GearTests {
  private static final List<String> WEAPON_MATERIALS =
      List.of("wooden", "stone", "iron", "golden", "diamond", "netherite");
  private static final List<String> ARMOUR_MATERIALS =
      List.of("leather", "chainmail", "iron", "golden", "diamond", "netherite");
  private static final Map<EquipmentSlot, String> PIECES =
      Map.of(
          EquipmentSlot.MAINHAND, "sword",
          EquipmentSlot.HEAD, "helmet",
          EquipmentSlot.CHEST, "chestplate",
          EquipmentSlot.LEGS, "leggings",
          EquipmentSlot.FEET, "boots");

  private GearTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaGearOrder", timeoutTicks = Camp.TIMEOUT)
  public static void sheClimbsTheOrderAndStoresWhatSheReplaces(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          for (int grade = 0; grade < WEAPON_MATERIALS.size(); grade++) {
            Map<EquipmentSlot, Item> better = outfit(grade);
            Map<EquipmentSlot, Item> worse = outfit(Math.max(0, grade - 1));
            camp.then(() -> better.values().forEach(item -> camp.layAtHerFeet(item, 1)))
                .soon(() -> worse.values().forEach(item -> camp.layAtHerFeet(item, 1)))
                .soon(() -> better.forEach(camp::expectWorn));
          }
          camp.then(
              () -> {
                // Of the 60, her backpack had room for 36.
                camp.expect(41, camp.anna.belongings().stacks().size(), "things on her");
                camp.expect(19, camp.lyingItems().size(), "things on the ground");
                outfit(0).values().forEach(item -> camp.expectCounts(item, 3, 0));
              });
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaModdedGear", timeoutTicks = Camp.TIMEOUT)
  public static void otherModsGearGoesByItsFigures(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () ->
                        camp.pack(
                            stacks(
                                ModdedItems.get("weak_blade"),
                                Items.WOODEN_SWORD,
                                Items.GOLDEN_HELMET,
                                Items.TURTLE_HELMET)))
                .soon(
                    () -> {
                      camp.expectWorn(EquipmentSlot.MAINHAND, Items.WOODEN_SWORD);
                      camp.expectWorn(EquipmentSlot.HEAD, Items.GOLDEN_HELMET);
                      stacks(
                              Items.NETHERITE_SWORD,
                              ModdedItems.get("strong_blade"),
                              ModdedItems.get("helmet"))
                          .forEach(camp::layAtHerFeet);
                    })
                .soon(
                    () -> {
                      camp.expectWorn(EquipmentSlot.MAINHAND, ModdedItems.get("strong_blade"));
                      camp.expectWorn(EquipmentSlot.HEAD, ModdedItems.get("helmet"));
                      camp.layAtHerFeet(Items.NETHERITE_HELMET, 1);
                    })
                .soon(() -> camp.expectWorn(EquipmentSlot.HEAD, Items.NETHERITE_HELMET)));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaNotGear", timeoutTicks = Camp.TIMEOUT)
  public static void toolsOrnamentsAndBindingCursesStayInTheBackpack(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () -> {
                      camp.anna.setCanPickUpLoot(true);
                      camp.anna.setItemSlot(
                          EquipmentSlot.FEET,
                          Camp.enchanted(Items.LEATHER_BOOTS, Enchantments.BINDING_CURSE, 1));
                      stacks(
                              Items.DIAMOND_PICKAXE,
                              Items.BOW,
                              Items.CARVED_PUMPKIN,
                              Items.ELYTRA,
                              Items.SHIELD,
                              Items.IRON_BOOTS)
                          .forEach(camp::layAtHerFeet);
                      camp.layAtHerFeet(
                          Camp.enchanted(Items.IRON_LEGGINGS, Enchantments.BINDING_CURSE, 1));
                    })
                .soon(
                    () -> {
                      camp.expect(8, camp.anna.belongings().stacks().size(), "things on her");
                      for (EquipmentSlot slot : EquipmentSlot.values()) {
                        camp.expectWorn(
                            slot, slot == EquipmentSlot.FEET ? Items.LEATHER_BOOTS : Items.AIR);
                      }
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaFullSwap", timeoutTicks = Camp.TIMEOUT)
  public static void withAFullBackpackSheDropsWhatSheReplaces(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () -> {
                      camp.pack(Camp.fullSlots(Items.DIRT, 36));
                      camp.layAtHerFeet(Items.IRON_SWORD, 1);
                    })
                .soon(() -> camp.layAtHerFeet(Items.GOLDEN_SWORD, 1))
                .after(
                    40,
                    () -> {
                      camp.expectCounts(Items.GOLDEN_SWORD, 1, 0);
                      camp.expectCounts(Items.IRON_SWORD, 0, 1);
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaWeapon", timeoutTicks = Camp.TIMEOUT)
  public static void herWeaponAndItsEnchantmentsCount(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Mob victim = EntityType.COW.create(camp.level);
          victim.getAttribute(Attributes.MAX_HEALTH).setBaseValue(100);
          victim.setHealth(100);
          victim.addTag("bad");
          camp.then(
                  () ->
                      camp.layAtHerFeet(
                          Camp.enchanted(Items.DIAMOND_SWORD, Enchantments.SHARPNESS, 5)))
              .soon(
                  () -> {
                    victim.setPos(
                        camp.anna.position().add(camp.anna.getViewVector(1).multiply(2, 0, 2)));
                    camp.level.addFreshEntity(victim);
                  })
              .within(200, () -> victim.getHealth() < 100, "her to strike")
              .then(() -> camp.expect(7f + 3f, 100 - victim.getHealth(), "as the damage"));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaArmour", timeoutTicks = Camp.TIMEOUT)
  public static void herArmourCounts(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(() -> outfit(2).values().forEach(item -> camp.layAtHerFeet(item, 1)))
                .soon(
                    () -> {
                      camp.anna.hurt(camp.anna.damageSources().cactus(), 10);
                      camp.expect(
                          14f, camp.anna.getHealth(), "health after 10 damage through iron");
                    }));
  }

  private static Map<EquipmentSlot, Item> outfit(int grade) {
    Map<EquipmentSlot, Item> outfit = new EnumMap<>(EquipmentSlot.class);
    PIECES.forEach(
        (slot, piece) -> {
          String material =
              (slot == EquipmentSlot.MAINHAND ? WEAPON_MATERIALS : ARMOUR_MATERIALS).get(grade);
          outfit.put(
              slot, ForgeRegistries.ITEMS.getValue(new ResourceLocation(material + "_" + piece)));
        });
    return outfit;
  }

  private static List<ItemStack> stacks(Item... items) {
    return Stream.of(items).map(ItemStack::new).toList();
  }
}
