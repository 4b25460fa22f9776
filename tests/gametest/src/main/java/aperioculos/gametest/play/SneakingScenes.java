package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** How soon a mob notices a player. He is fully lit in all of them. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class SneakingScenes {
  private SneakingScenes() {}

  @GameTest(template = Arena.TEMPLATE, batch = "scene_behind", timeoutTicks = Scene.TIMEOUT)
  public static void aPlayerCrouchedBehindTurnsNoHead(GameTestHelper test) {
    new Scene("behind")
        .play(trial -> waitToBeFaced(trial, trial.plot.at(0.5, -3.5), "faces him"))
        .play(trial -> waitToBeFaced(trial, trial.plot.at(47, 47), "faces the empty spot"))
        .expect(
            "to face him no sooner than an empty spot",
            figures -> figures.median("faces him") >= 0.8 * figures.median("faces the empty spot"))
        .run(test);
  }

  private static void waitToBeFaced(Trial trial, Vec3 place, String event) {
    trial
        .startLit(Gait.CREEP, place)
        .enter(trial.plot.at(0.5, 0.5), trial.plot.at(0.5, 9))
        .watch(event, () -> Observe.faces(trial.mob(), trial.plot.at(0.5, -3.5)))
        .until(event, 1200);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_backstab", timeoutTicks = Scene.TIMEOUT)
  public static void heCreepsUpAndStrikesFirst(GameTestHelper test) {
    new Scene("backstab")
        .play(trial -> strikeFromBehind(trial, Gait.CREEP, 8, "creeping, hits first"))
        .play(trial -> strikeFromBehind(trial, Gait.SPRINT, 20, "sprinting in iron, hits first"))
        .atLeast(8, "creeping, hits first")
        .atMost(2, "sprinting in iron, hits first")
        .run(test);
  }

  /** A hit is first if the mob has not yet targeted him. It may look about, but not stroll off. */
  private static void strikeFromBehind(Trial trial, Gait gait, int distance, String event) {
    Vec3 post = trial.plot.at(0.5, 0.5);
    boolean[] hasStrolled = {false};
    trial
        .startLit(gait, post.add(0, 0, -distance))
        .then(() -> wearIronIf(gait == Gait.SPRINT, trial))
        .pause(2)
        .enter(post, post.add(0, 0, 1))
        .watch(event, () -> trial.mob().getLastHurtByMob() == trial.him())
        .until(
            () -> {
              Mob mob = trial.mob();
              trial.player.go(gait, mob.position());
              hasStrolled[0] = Observe.isIdle(mob) && !Observe.isWithin(mob, 1, post);
              return hasStrolled[0] || trial.isTargeted() || trial.player.canReach(mob);
            },
            400)
        .given(() -> !hasStrolled[0])
        .then(
            () -> {
              if (!trial.isTargeted()) {
                trial.player.attack(trial.mob());
              }
            })
        .pause(1);
  }

  private static void wearIronIf(boolean wears, Trial trial) {
    if (wears) {
      List.of(Items.IRON_HELMET, Items.IRON_CHESTPLATE, Items.IRON_LEGGINGS, Items.IRON_BOOTS)
          .stream()
          .map(ItemStack::new)
          .forEach(piece -> trial.him().setItemSlot(Mob.getEquipmentSlotForItem(piece), piece));
    }
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_peek", timeoutTicks = Scene.TIMEOUT)
  public static void aPeekIsSafeAndStayingIsNot(GameTestHelper test) {
    new Scene("peek")
        .on(plot -> plot.fill(-12, 0, 0, -1, 3, 0, Blocks.STONE_BRICKS))
        .play(
            trial ->
                stepOut(trial)
                    .watch("peeking, targeted", trial::isTargeted)
                    .pause(20)
                    .go(Gait.WALK, trial.plot.at(-2, 1.5))
                    .pause(40))
        .play(SneakingScenes::stayOut)
        .atMost(0, "peeking, targeted")
        .atLeast(8, "staying, investigated")
        .atLeast(8, "staying, attacked")
        .run(test);
  }

  /** From behind a wall, at three quarters of the range of a mob that faces the spot. */
  private static Trial stepOut(Trial trial) {
    Vec3 open = trial.plot.at(0.7, 1.5);
    return trial
        .startLit(Gait.WALK, trial.plot.at(-2, 1.5))
        .enter(open.add(0, 0, -10), open)
        .then(
            () -> {
              double range = trial.mob().getAttributeValue(Attributes.FOLLOW_RANGE);
              trial.mob().moveTo(open.add(0, 0, -0.75 * range));
            })
        .go(Gait.WALK, open);
  }

  private static void stayOut(Trial trial) {
    stepOut(trial)
        .watch("staying, targeted", trial::isTargeted)
        .watch(
            "staying, investigated",
            () -> !trial.has("staying, targeted") && Observe.isInvestigating(trial.mob()))
        .watch("staying, attacked", () -> Observe.hasAttacked(trial.mob(), trial.him()))
        .until("staying, attacked", 1200);
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_front", timeoutTicks = Scene.TIMEOUT)
  public static void aLitPlayerInFrontIsTargetedAtOnce(GameTestHelper test) {
    new Scene("front")
        .play(
            trial ->
                trial
                    .startLit(Gait.WALK, trial.plot.at(0.5, 4.5))
                    .enter(trial.plot.at(0.5, 0.5), trial.plot.at(0.5, 4.5))
                    .watch("targeted", trial::isTargeted)
                    .until("targeted", 200))
        .atLeast(9, "targeted", 40)
        .run(test);
  }
}
