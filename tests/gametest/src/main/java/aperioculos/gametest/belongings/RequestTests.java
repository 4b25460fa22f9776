package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Asking Anna for items. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class RequestTests {
  private RequestTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaGift", timeoutTicks = Camp.TIMEOUT)
  public static void fiveApplesReachTheSpeakerAndNobodyElse(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Visitor between = camp.join("Between", 2);
          camp.then(() -> camp.pack(new ItemStack(Items.APPLE, 64), new ItemStack(Items.APPLE, 2)))
              .ask("Anna give me 5 apples", "Here you are: 5 × Apple.")
              .after(
                  30,
                  () -> {
                    between.standAt(camp.level, camp.visitor.player().position());
                    between.player().doTick();
                    camp.expectCounts(Items.APPLE, 61, 5);
                    camp.visitor.player().doTick();
                    camp.expect(
                        5,
                        camp.visitor.player().getInventory().countItem(Items.APPLE),
                        "apples for him");
                  })
              .ask("Anna give me an apple", "Here you are: 1 × Apple.")
              .after(
                  210,
                  () -> {
                    between.standAt(camp.level, camp.lyingItems().get(0).position());
                    between.player().doTick();
                    camp.expect(
                        1,
                        between.player().getInventory().countItem(Items.APPLE),
                        "unclaimed apple for another");
                  });
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaAmounts", timeoutTicks = Camp.TIMEOUT)
  public static void sheCountsOutWhatIsAskedOrSaysWhatIsWrong(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () ->
                        camp.pack(
                            new ItemStack(Items.APPLE, 10),
                            new ItemStack(Items.ENDER_PEARL, 16),
                            new ItemStack(Items.ENDER_PEARL, 16),
                            new ItemStack(Items.ENDER_PEARL, 3),
                            new ItemStack(Items.STICK, 2)))
                .ask("ANNA, GIVE ME APPLES, PLEASE!", "Here you are: 1 × Apple.")
                .ask("Anna give me 0 apples", "Zero is nothing. Ask for at least one.")
                .ask(
                    "Anna give me -2 apples",
                    "I can't count that out. Ask for a whole number, one or more.")
                .ask(
                    "Anna give me 4294967297 apples",
                    "That is too many. My backpack holds 2304 at most.")
                .ask("Anna give me 2 golden apples", "I have no golden apples.")
                .ask("Anna give me a potion of healing", "I have no potion of healing.")
                .ask("Anna give me 2 wombats", "I know no item called \"wombats\".")
                .then(() -> camp.expectCounts(Items.APPLE, 9, 1))
                .ask("Anna give me twelve apples", "I have only 9 × Apple. Here you are.")
                .ask("Anna give me a stack of ender pearls", "Here you are: 16 × Ender Pearl.")
                .ask("Anna give me all the ender pearls", "Here you are: 19 × Ender Pearl.")
                .ask("Anna give me everything", "Here is all that was in my backpack.")
                .ask("Anna give me everything", "My backpack is empty.")
                .then(
                    () -> {
                      camp.expectCounts(Items.APPLE, 0, 10);
                      camp.expectCounts(Items.ENDER_PEARL, 0, 35);
                      camp.expectCounts(Items.STICK, 0, 2);
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaWornGift", timeoutTicks = Camp.TIMEOUT)
  public static void sheGivesSparesFirstAndThenPutsOnTheNextBest(GameTestHelper test) {
    ItemStack sharp = Camp.enchanted(Items.DIAMOND_SWORD, Enchantments.SHARPNESS, 1);
    Camp.play(
        test,
        camp ->
            camp.then(
                    () ->
                        camp.pack(
                            new ItemStack(Items.IRON_SWORD),
                            new ItemStack(Items.DIAMOND_SWORD),
                            sharp))
                .ask("Anna give me a sword", "Which do you mean? I have Iron Sword, Diamond Sword.")
                .ask("Anna give me a diamond", "I have no diamond.")
                .ask("Anna give me a diamond sword", "Here you are: 1 × Diamond Sword.")
                .then(
                    () ->
                        camp.check(
                            camp.anna.getMainHandItem().isEnchanted(), "her to keep the better"))
                .ask("Anna give me a diamond sword", "Here you are: 1 × Diamond Sword.")
                .soon(
                    () -> {
                      camp.expectCounts(Items.DIAMOND_SWORD, 0, 2);
                      camp.expectWorn(EquipmentSlot.MAINHAND, Items.IRON_SWORD);
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaModdedNames", timeoutTicks = Camp.TIMEOUT)
  public static void otherModsItemsAndRenamedOnesAnswerToTheirNames(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.ask("Anna give me a starsteel knife", "I have no starsteel knife.")
                .then(
                    () -> {
                      camp.layAtHerFeet(ModdedItems.get("strong_blade"), 2);
                      camp.layAtHerFeet(ModdedItems.get("charm"), 9);
                      camp.layAtHerFeet(ModdedItems.get("careless_gadget"), 1);
                      camp.layAtHerFeet(
                          new ItemStack(Items.STICK, 2)
                              .setHoverName(Component.literal("§c100% Wand")));
                    })
                .soon(() -> camp.expect(List.of(), camp.lyingStacks(), "on the ground"))
                .ask("Anna give me 2 starsteel knives", "Here you are: 2 × Starsteel Knife.")
                .ask("Anna give me four-leaf clover", "Here you are: 1 × Four-Leaf Clover.")
                .ask("Anna give me four four leaf clovers", "Here you are: 4 × Four-Leaf Clover.")
                .ask("Anna give me addon:charm", "Here you are: 1 × Four-Leaf Clover.")
                .ask("Anna give me the careless gadget", "Here you are: 1 × addon:careless_gadget.")
                .ask("Anna give me the 100% wand", "Here you are: 1 × 100% Wand.")
                .ask("Anna give me a stick", "Here you are: 1 × 100% Wand."));
  }
}
