package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.alchemy.PotionUtils;
import net.minecraft.world.item.alchemy.Potions;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.GameRules;
import net.minecraft.world.level.block.Blocks;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** What Anna picks up, what she leaves, and how her backpack holds it. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class PickupTests {
  private PickupTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaPickup", timeoutTicks = Camp.TIMEOUT)
  public static void shePicksUpWithAPopAndANoticeForThoseNearby(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Visitor distant = camp.join("Distant", 30);
          camp.within(2000, () -> isTracked(camp), "the visitor's client to be sent her")
              .then(
                  () -> {
                    Camp.lay(
                        camp.level, camp.anna.position().add(-6, 0, 0), new ItemStack(Items.STICK));
                    camp.layAtHerFeet(Items.APPLE, 5);
                  })
              .soon(
                  () -> {
                    camp.expectCounts(Items.APPLE, 5, 0);
                    camp.expectCounts(Items.STICK, 0, 1);
                    camp.expect(1, camp.visitor.pickupPops(), "pop");
                    camp.expect(
                        List.of("anna picked up 5 × Apple"), camp.visitor.notices(), "nearby");
                    camp.expect(List.of(), distant.notices(), "far away");
                  });
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaBackpack", timeoutTicks = Camp.TIMEOUT)
  public static void likeItemsStackIn36SlotsAndTheRestStays(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () -> {
                      camp.pack(Camp.fullSlots(Items.DIRT, 33));
                      camp.layAtHerFeet(Items.APPLE, 40);
                      camp.layAtHerFeet(Items.ENDER_PEARL, 20);
                    })
                .soon(
                    () -> {
                      camp.layAtHerFeet(Items.APPLE, 40);
                      camp.layAtHerFeet(Items.STICK, 1);
                      camp.layAtHerFeet(
                          new ItemStack(Items.ENDER_PEARL).setHoverName(Component.literal("Odd")));
                    })
                .soon(
                    () -> {
                      camp.expect(36, camp.anna.belongings().stacks().size(), "slots in use");
                      camp.expectCounts(Items.APPLE, 64, 16);
                      camp.expectCounts(Items.ENDER_PEARL, 20, 1);
                      camp.expectCounts(Items.STICK, 0, 1);
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaSaving", timeoutTicks = Camp.TIMEOUT)
  public static void herBackpackAndGearAreSavedWithHer(GameTestHelper test) {
    List<ItemStack> stacks =
        List.of(
            new ItemStack(Items.APPLE, 7),
            PotionUtils.setPotion(new ItemStack(Items.POTION), Potions.LUCK),
            Camp.enchanted(Items.IRON_BOOTS, Enchantments.FALL_PROTECTION, 2));
    Camp.play(
        test,
        camp ->
            camp.then(() -> stacks.forEach(camp::layAtHerFeet))
                .soon(
                    () -> {
                      var saved = new CompoundTag();
                      camp.anna.save(saved);
                      var loaded = (AnnaEntity) EntityType.create(saved, camp.level).orElseThrow();
                      camp.expect(
                          Camp.tally(stacks),
                          Camp.tally(loaded.belongings().stacks()),
                          "when loaded");
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaOthersItems", timeoutTicks = Camp.TIMEOUT)
  public static void sheRespectsDelaysOwnersAndWalls(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () -> {
                      camp.layAtHerFeet(Items.APPLE, 1).setPickUpDelay(12);
                      camp.layAtHerFeet(Items.STICK, 1).setNeverPickUp();
                      camp.layAtHerFeet(Items.BONE, 1).setTarget(camp.visitor.player().getUUID());
                      camp.layAtHerFeet(Items.EGG, 1).setTarget(camp.anna.getUUID());
                      camp.plot.fill(1, 0, -1, 1, 2, 1, Blocks.GLASS);
                      Camp.lay(camp.level, camp.plot.at(2.2, 0.5), new ItemStack(Items.DIAMOND));
                    })
                .soon(() -> camp.expectCounts(Items.APPLE, 0, 1))
                .after(
                    12,
                    () -> {
                      camp.expectCounts(Items.APPLE, 1, 0);
                      camp.expectCounts(Items.EGG, 1, 0);
                      camp.expectCounts(Items.STICK, 0, 1);
                      camp.expectCounts(Items.BONE, 0, 1);
                      camp.expectCounts(Items.DIAMOND, 0, 1);
                      camp.plot.fill(1, 0, -1, 1, 2, 1, Blocks.AIR);
                    })
                .soon(() -> camp.expectCounts(Items.DIAMOND, 1, 0)));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaMobGriefing", timeoutTicks = Camp.TIMEOUT)
  public static void withoutMobGriefingSheTakesOnlyWhatAPlayerThrows(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            camp.then(
                    () -> {
                      Camp.setRule(camp.level, GameRules.RULE_MOBGRIEFING, false);
                      camp.layAtHerFeet(Items.WHEAT, 1);
                      ServerPlayer player = camp.visitor.player();
                      player.setYRot(180);
                      player.setItemInHand(
                          InteractionHand.MAIN_HAND, new ItemStack(Items.APPLE, 3));
                      player.drop(true);
                    })
                .after(
                    60,
                    () -> {
                      camp.expectCounts(Items.APPLE, 3, 0);
                      camp.expectCounts(Items.WHEAT, 0, 1);
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaOwnDrops", timeoutTicks = Camp.TIMEOUT)
  public static void sheLeavesWhatSheHasDroppedForAMinute(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Runnable bringThemToHer =
              () -> camp.lyingItems().forEach(item -> item.setPos(camp.anna.position()));
          camp.then(() -> camp.pack(new ItemStack(Items.APPLE, 5)))
              .ask("Anna give me all apples", "Here you are: 5 × Apple.");
          for (int seconds = 0; seconds < 55; seconds += 5) {
            camp.after(100, bringThemToHer);
          }
          camp.soon(() -> camp.expectCounts(Items.APPLE, 0, 5))
              .after(100, bringThemToHer)
              .soon(() -> camp.expectCounts(Items.APPLE, 5, 0));
        });
  }

  private static boolean isTracked(Camp camp) {
    return !camp.level
        .getChunkSource()
        .chunkMap
        .getPlayers(camp.anna.chunkPosition(), false)
        .isEmpty();
  }
}
