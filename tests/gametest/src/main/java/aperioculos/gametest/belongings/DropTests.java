package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.GameRules;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingDropsEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** When Anna lets go of everything. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class DropTests {
  private DropTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaSneaks", timeoutTicks = Camp.TIMEOUT)
  public static void threeQuickSneaksBesideHerEmptyTheBackpack(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Visitor other = camp.join("Other", -3);
          Runnable nothingDropped = () -> camp.expectCounts(Items.DIRT, 35 * 64, 0);
          camp.then(
              () -> {
                camp.pack(Camp.fullSlots(Items.DIRT, 35));
                camp.layAtHerFeet(Items.IRON_SWORD, 1);
              });
          sneak(camp, camp.visitor, 3, 30, 2).after(50, nothingDropped);
          sneak(camp, camp.visitor, 3, 4, 8).after(50, nothingDropped);
          sneak(camp, camp.visitor, 2, 4, 2);
          sneak(camp, other, 1, 4, -2).after(50, nothingDropped);
          sneak(camp, camp.visitor, 3, 8, 2)
              .after(
                  60,
                  () -> {
                    camp.expectCounts(Items.DIRT, 0, 35 * 64);
                    camp.expectWorn(EquipmentSlot.MAINHAND, Items.IRON_SWORD);
                  });
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaDeathDrops", timeoutTicks = Camp.TIMEOUT)
  public static void everythingDropsUnchangedWhereSheDies(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            expectAllAtHerFeet(
                camp,
                () ->
                    camp.anna.hurt(
                        camp.anna.damageSources().playerAttack(camp.visitor.player()), 1000)));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaNoMobLoot", timeoutTicks = Camp.TIMEOUT)
  public static void everythingDropsWithoutMobLoot(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Camp.setRule(camp.level, GameRules.RULE_DOMOBLOOT, false);
          expectAllAtHerFeet(camp, camp.anna::kill);
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaLootMods", timeoutTicks = Camp.TIMEOUT)
  public static void everythingDropsThoughAModCancelsLoot(GameTestHelper test) {
    Consumer<LivingDropsEvent> cancel = event -> event.setCanceled(true);
    Camp.play(
        test,
        camp ->
            expectAllAtHerFeet(
                camp,
                () -> {
                  MinecraftForge.EVENT_BUS.addListener(
                      EventPriority.NORMAL, false, LivingDropsEvent.class, cancel);
                  camp.anna.kill();
                  MinecraftForge.EVENT_BUS.unregister(cancel);
                }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaVoid", timeoutTicks = Camp.TIMEOUT)
  public static void inTheVoidEverythingDropsWhereSheLastStood(GameTestHelper test) {
    Camp.play(
        test,
        camp ->
            expectAllAtHerFeet(camp, () -> camp.anna.setPos(camp.anna.position().add(0, -80, 0))));
  }

  /** Sneaks so many times, for so many ticks each and as long between. */
  private static Camp sneak(Camp camp, Visitor visitor, int times, int ticks, double blocksAway) {
    for (int i = 0; i < times * 2; i++) {
      boolean isDown = i % 2 == 0;
      camp.then(() -> visitor.standAt(camp.level, camp.anna.position().add(0, 0, blocksAway)))
          .after(ticks, () -> visitor.sneak(isDown));
    }
    return camp;
  }

  private static void expectAllAtHerFeet(Camp camp, Runnable death) {
    var used = new ItemStack(Items.IRON_CHESTPLATE);
    used.setDamageValue(17);
    List<ItemStack> stacks = new ArrayList<>(Camp.fullSlots(Items.DIRT, 35));
    stacks.addAll(
        List.of(
            used,
            new ItemStack(Items.DIAMOND_SWORD),
            Camp.enchanted(Items.IRON_BOOTS, Enchantments.VANISHING_CURSE, 1)));
    Vec3[] feet = new Vec3[1];
    camp.then(
            () -> {
              camp.pack(stacks);
              stacks.add(new ItemStack(Items.TORCH, 9));
              camp.anna.setItemSlot(EquipmentSlot.OFFHAND, new ItemStack(Items.TORCH, 9));
              Stream.of(EquipmentSlot.values()).forEach(slot -> camp.anna.setDropChance(slot, 1));
            })
        .soon(
            () -> {
              camp.expectWorn(EquipmentSlot.FEET, Items.IRON_BOOTS);
              feet[0] = camp.anna.position();
              death.run();
            })
        .within(200, camp.anna::isRemoved, "her to die")
        .then(
            () -> {
              camp.expect(Camp.tally(stacks), Camp.tally(camp.lyingStacks()), "on the ground");
              camp.check(
                  camp.lyingItems().stream()
                      .allMatch(item -> item.position().distanceTo(feet[0]) < 3),
                  "it all where she fell");
            });
  }
}
