package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.ai.goal.TemptGoal;
import net.minecraft.world.entity.animal.Cow;
import net.minecraft.world.entity.animal.Wolf;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.entity.npc.VillagerProfession;
import net.minecraft.world.entity.raid.Raid;
import net.minecraft.world.entity.raid.Raider;
import net.minecraft.world.inventory.MerchantMenu;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** What must go on as ever under stealth. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class EverydayScenes {
  private EverydayScenes() {}

  @GameTest(template = Arena.TEMPLATE, batch = "scene_raid", timeoutTicks = Scene.TIMEOUT)
  public static void aRaidFindsTheVillage(GameTestHelper test) {
    new Scene("raid")
        .with(List.of(EntityType.VILLAGER))
        .alone()
        .atNoon()
        .on(EverydayScenes::buildVillage)
        .play(EverydayScenes::bringBadOmen)
        .atLeast(10, "raiders attack")
        .run(test);
  }

  private static void buildVillage(Plot plot) {
    VillagerScenes.placeBed(plot, 3, 3);
  }

  private static void bringBadOmen(Trial trial) {
    BlockPos middle = trial.plot.block(0, 0, 0);
    trial
        .startLit(Gait.WALK, trial.plot.at(-6, 0))
        .enter(trial.plot.at(2, 2), trial.plot.at(3, 3))
        .until(() -> trial.plot.level().isVillage(middle), 400)
        .then(() -> trial.him().addEffect(new MobEffectInstance(MobEffects.BAD_OMEN, 1200)))
        .watch("raiders come", () -> !raiders(trial).isEmpty())
        .watch(
            "raiders attack",
            () ->
                trial.mob().getLastHurtByMob() instanceof Raider
                    || trial.him().getLastHurtByMob() instanceof Raider)
        .until("raiders come", 600)
        .then(() -> raiders(trial).forEach(trial::adopt))
        .until("raiders attack", 2400)
        .then(() -> trial.plot.level().getPoiManager().release(trial.plot.block(3, 0, 4)))
        .then(
            () ->
                Optional.ofNullable(trial.plot.level().getRaidAt(middle))
                    .ifPresent(EverydayScenes::callOff));
  }

  private static Set<Raider> raiders(Trial trial) {
    Raid raid = trial.plot.level().getRaidAt(trial.plot.block(0, 0, 0));
    return raid == null ? Set.of() : raid.getAllRaiders();
  }

  private static void callOff(Raid raid) {
    raid.getAllRaiders().forEach(Raider::discard);
    raid.stop();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_prey", timeoutTicks = Scene.TIMEOUT)
  public static void aZombieGoesForAVillager(GameTestHelper test) {
    new Scene("villager")
        .with(List.of(EntityType.ZOMBIE))
        .play(
            trial ->
                trial
                    .startLit(Gait.CREEP, trial.plot.at(47, 47))
                    .enter(trial.plot.at(0, 0), trial.plot.at(0, 9))
                    .then(() -> trial.spawn(EntityType.VILLAGER, trial.plot.at(0, -10), Vec3.ZERO))
                    .watch("hunts him", () -> trial.mob().getTarget() instanceof Villager)
                    .until("hunts him", 600))
        .atLeast(9, "hunts him")
        .run(test);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_breeding", timeoutTicks = Scene.TIMEOUT)
  public static void cowsFollowWheatAndBreed(GameTestHelper test) {
    new Scene("breeding")
        .with(List.of(EntityType.COW))
        .atNoon()
        .play(EverydayScenes::feedCows)
        .atLeast(10, "come to the wheat")
        .atLeast(10, "calve")
        .run(test);
  }

  private static void feedCows(Trial trial) {
    Vec3 place = trial.plot.at(0, 0);
    trial
        .startLit(Gait.WALK, place.add(0, 0, -12))
        .enter(place.add(-1, 0, 6), place)
        .enter(place.add(1, 0, 6), place.add(0, 0, 20))
        .then(() -> trial.player.hold(InteractionHand.MAIN_HAND, Items.WHEAT))
        .go(Gait.WALK, place)
        .watch("come to the wheat", () -> trial.mobs().stream().allMatch(trial.player::canReach))
        .until("come to the wheat", 600)
        .stopWatching("come to the wheat");
    for (int i = 0; i < 2; i++) {
      int index = i;
      trial
          .until(() -> trial.player.approach(trial.mobs().get(index)), 400)
          .then(() -> trial.player.interact(trial.mobs().get(index)));
    }
    trial.watch("calve", () -> trial.plot.entities(Cow.class).size() > 2).until("calve", 600);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_pen", timeoutTicks = Scene.TIMEOUT)
  public static void aWholePenComesToFoodAtNight(GameTestHelper test) {
    new Scene("pen")
        .with(List.of(EntityType.CHICKEN, EntityType.SHEEP))
        .on(
            plot -> {
              plot.fill(-3, 0, 0, 3, 0, 7, Blocks.OAK_FENCE);
              plot.fill(-2, 0, 1, 2, 0, 6, Blocks.AIR);
            })
        .play(EverydayScenes::standAtTheFence)
        .atLeast(10, "all are tempted")
        .run(test);
  }

  private static void standAtTheFence(Trial trial) {
    Item food = trial.type == EntityType.CHICKEN ? Items.WHEAT_SEEDS : Items.WHEAT;
    trial
        .startInTheDark(Gait.WALK, trial.plot.at(0.5, -0.5))
        .then(() -> trial.player.hold(InteractionHand.MAIN_HAND, food));
    for (int i = 0; i < 9; i++) {
      trial.enter(trial.plot.at(i % 3 - 0.5, 4.5 + i / 3), trial.plot.at(0.5, 20));
    }
    trial
        .watch(
            "all are tempted",
            () -> trial.mobs().stream().allMatch(mob -> Observe.runs(mob, TemptGoal.class)))
        .until("all are tempted", 40);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_trading", timeoutTicks = Scene.TIMEOUT)
  public static void aVillagerTrades(GameTestHelper test) {
    new Scene("trading")
        .with(List.of(EntityType.VILLAGER))
        .atNoon()
        .play(EverydayScenes::trade)
        .atLeast(10, "trades")
        .run(test);
  }

  private static void trade(Trial trial) {
    trial
        .startLit(Gait.WALK, trial.plot.at(0, -2))
        .enter(trial.plot.at(0, 0), trial.plot.at(0, 9))
        .then(
            () -> {
              var villager = (Villager) trial.mob();
              villager.setVillagerXp(1);
              villager.setVillagerData(
                  villager.getVillagerData().setProfession(VillagerProfession.FARMER));
              trial.him().getInventory().setItem(9, villager.getOffers().get(0).getCostA().copy());
              trial.player.interact(villager);
            })
        .pause(60)
        .watch("trades", () -> ((Villager) trial.mob()).getOffers().get(0).getUses() > 0)
        .then(
            () -> {
              if (trial.him().containerMenu instanceof MerchantMenu menu) {
                menu.setSelectionHint(0);
                menu.tryMoveItems(0);
                menu.quickMoveStack(trial.him(), 2);
              }
            })
        .pause(1)
        .then(() -> trial.him().closeContainer());
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_taming", timeoutTicks = Scene.TIMEOUT)
  public static void aWolfIsTamedAndFollows(GameTestHelper test) {
    new Scene("taming")
        .with(List.of(EntityType.WOLF))
        .play(EverydayScenes::tame)
        .atLeast(10, "follows him")
        .run(test);
  }

  private static void tame(Trial trial) {
    trial
        .startInTheDark(Gait.WALK, trial.plot.at(0, -2))
        .enter(trial.plot.at(0, 0), trial.plot.at(0, 9))
        .then(() -> trial.player.hold(InteractionHand.MAIN_HAND, Items.BONE))
        .until(
            () -> {
              trial.player.interact(trial.mob());
              return ((Wolf) trial.mob()).isTame();
            },
            64)
        .pause(5)
        .then(() -> trial.player.interact(trial.mob()))
        .go(Gait.CREEP, trial.plot.at(0, -20))
        .watch("follows him", () -> Observe.isWithin(trial.mob(), 11, trial.him().position()))
        .until("follows him", 200);
  }
}
