package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.function.Consumer;
import net.minecraft.ChatFormatting;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Whom Anna fights, and for how long. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class AnnaTargetTests {
  private static final int PURSUIT = 1220;
  private static final int GRUDGE = 2400;

  private AnnaTargetTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaSight", timeoutTicks = Arena.TIMEOUT)
  public static void sheSeesAHalfCircleAndNotThroughWalls(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          yard.arena.fill(10, Arena.GROUND, 7, 14, Arena.GROUND + 2, 7, Blocks.STONE);
          Mob walledOff = yard.dummy(EntityType.HUSK, 9);
          Mob aside = yard.dummy(EntityType.HUSK, Yard.POST);
          aside.setPos(aside.position().add(7, 0, -0.5));
          steps
              .thenExecuteFor(100, () -> yard.expectMark(null))
              .thenExecute(() -> aside.setPos(aside.position().add(0, 0, 1)))
              .thenExecuteAfter(80, () -> yard.expectStruck(aside, true))
              .thenExecute(() -> yard.expectStruck(walledOff, false));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaTags", timeoutTicks = Arena.TIMEOUT)
  public static void onlyTheTagMakesAnimalsAndPlayersHostile(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          Mob cow = yard.dummy(EntityType.COW, 8);
          Player player = yard.arena.join(13).player();
          steps
              .thenExecuteFor(100, () -> yard.expectMark(null))
              .thenExecute(() -> cow.addTag("bad"))
              .thenExecuteAfter(60, () -> yard.expectStruck(cow, true))
              .thenExecute(cow::discard)
              .thenExecute(() -> player.addTag("bad"))
              .thenExecuteAfter(80, () -> yard.expectStruck(player, true));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaSound", timeoutTicks = Arena.TIMEOUT)
  public static void aSoundTurnsHerButSheAttacksOnlyWhatSheHasSeen(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          Mob husk = yard.dummy(EntityType.HUSK, 1);
          husk.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, -1));
          steps
              .thenExecuteAfter(20, () -> husk.gameEvent(GameEvent.BLOCK_DESTROY))
              .thenExecuteFor(100, () -> yard.expectMark(null))
              .thenExecute(husk::removeAllEffects)
              .thenExecuteAfter(40, () -> yard.expectStruck(husk, true));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaHidden", timeoutTicks = Arena.TIMEOUT)
  public static void shePursuesAHiddenTarget(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) ->
            pursue(
                yard,
                steps,
                husk ->
                    yard.arena.fill(1, Arena.GROUND, 20, 3, Arena.GROUND + 2, 22, Blocks.STONE)));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaInvisible", timeoutTicks = Arena.TIMEOUT)
  public static void shePursuesAnInvisibleTarget(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) ->
            pursue(
                yard,
                steps,
                husk -> husk.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, -1))));
  }

  /** She sees the target across a fence, and must find the way round it. */
  private static void pursue(Yard yard, GameTestSequence steps, Consumer<Mob> vanish) {
    Arena arena = yard.arena;
    arena.fill(7, Arena.GROUND, 10, 17, Arena.GROUND, 10, Blocks.OAK_FENCE);
    Mob husk = yard.dummy(EntityType.HUSK, 16);
    // Its cries in the stone would be heard.
    husk.setInvulnerable(true);
    steps
        .thenWaitUntil(() -> yard.expectMark(ChatFormatting.YELLOW))
        .thenExecute(
            () -> {
              husk.setPos(arena.test.absoluteVec(new Vec3(2.5, Arena.GROUND, 21.5)));
              vanish.accept(husk);
            })
        .thenExecuteAfter(15, () -> yard.expectMark(ChatFormatting.GOLD))
        .thenExecuteAfter(
            285,
            () ->
                arena.check(
                    yard.anna.position().distanceTo(arena.spot(16)) < 2,
                    yard.anna + " to be at " + arena.spot(16)))
        .thenExecuteAfter(PURSUIT - 300 - 12, () -> yard.expectMark(ChatFormatting.GOLD))
        .thenExecuteAfter(24, () -> yard.expectMark(null))
        .thenExecute(() -> yard.expectStruck(husk, false));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaGrudge", timeoutTicks = Arena.TIMEOUT)
  public static void anAttackerIsHostileFor120SecondsOrUntilDeath(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          Client client = yard.arena.join(7);
          steps
              .thenExecuteAfter(20, () -> yard.isHitBy(client.player()))
              .thenExecuteAfter(600, () -> yard.isHitBy(client.player()))
              .thenExecuteAfter(GRUDGE - 5, () -> yard.expectMark(ChatFormatting.RED))
              .thenExecuteAfter(15, () -> yard.expectMark(null))
              .thenExecute(() -> yard.isHitBy(client.player()))
              .thenExecuteAfter(40, () -> yard.expectMark(ChatFormatting.RED))
              .thenExecute(() -> client.player().kill())
              .thenExecuteAfter(5, () -> client.respawn(yard.arena.spot(7)))
              .thenExecuteFor(100, () -> yard.expectMark(null))
              .thenExecute(
                  () ->
                      yard.arena.check(
                          AperiOculosAPI.canSee(yard.anna, client.player()), "him in her sight"));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaBlindSide", timeoutTicks = Arena.TIMEOUT)
  public static void hitFromBehindSheTurnsOnTheNearest(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          yard.anna.setPos(yard.arena.spot(14));
          Mob sheep = yard.dummy(EntityType.SHEEP, 9);
          Player player = yard.arena.join(4).player();
          steps
              .thenExecuteAfter(20, () -> yard.isHitBy(player))
              .thenExecuteAfter(
                  2, () -> yard.arena.check(yard.anna.getViewVector(1).z < -0.9, "her to turn"))
              .thenExecuteAfter(100, () -> yard.expectStruck(sheep, true))
              .thenExecute(() -> yard.expectStruck(player, false));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaMarks", timeoutTicks = Arena.TIMEOUT)
  public static void theMarkFollowsTheFight(GameTestHelper test) {
    Yard.play(
        test,
        (yard, steps) -> {
          Mob husk = yard.dummy(EntityType.HUSK, 16);
          steps
              .thenExecuteAfter(15, () -> yard.expectMark(ChatFormatting.YELLOW))
              .thenExecuteAfter(100, () -> yard.expectMark(ChatFormatting.RED))
              .thenExecute(() -> husk.addEffect(new MobEffectInstance(MobEffects.INVISIBILITY, -1)))
              .thenExecuteAfter(5, () -> yard.expectMark(ChatFormatting.DARK_RED))
              .thenExecuteAfter(80, () -> yard.expectMark(ChatFormatting.GOLD));
        });
  }
}
