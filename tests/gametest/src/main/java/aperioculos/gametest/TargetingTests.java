package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.monster.Creeper;
import net.minecraft.world.entity.monster.Zoglin;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** The game's own goals and brains under the two keys that govern their search for targets. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class TargetingTests {
  /** The night hides from every mob. */
  private static final String UNGATED =
      "[vision]\nnightVisionEntities = []\n[vanillaIntegration]\n";

  private static final String GATE = UNGATED + "gateTargetAcquisition = true\n";
  private static final String DISABLE = UNGATED + "disableVanillaTargetGoals = true\n";

  /** A goal looks with a chance of 1 in 5 on every second tick. */
  private static final int LONG_ENOUGH = 200;

  private static final Consumer<Duel> NOTHING = duel -> {};

  private static final List<Pair> PAIRS =
      List.of(
          new Pair(EntityType.HUSK, EntityType.PLAYER),
          new Pair(EntityType.HUSK, EntityType.VILLAGER),
          new Pair(EntityType.PILLAGER, EntityType.PLAYER),
          new Pair(EntityType.SLIME, EntityType.PLAYER),
          new Pair(EntityType.PHANTOM, EntityType.PLAYER),
          new Pair(EntityType.HOGLIN, EntityType.PLAYER),
          new Pair(EntityType.ZOGLIN, EntityType.PLAYER),
          new Pair(EntityType.PIGLIN, EntityType.PLAYER),
          new Pair(EntityType.PIGLIN, EntityType.WITHER_SKELETON),
          new Pair(EntityType.PIGLIN_BRUTE, EntityType.PLAYER),
          new Pair(EntityType.PIGLIN_BRUTE, EntityType.WITHER_SKELETON));

  private record Pair(EntityType<? extends Mob> hunter, EntityType<? extends LivingEntity> prey) {}

  private TargetingTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "gate", timeoutTicks = Arena.TIMEOUT)
  public static void theGateAdmitsOnlyWhatIsSeen(GameTestHelper test) {
    var duel = new Duel(test);
    for (Pair pair : PAIRS) {
      duel.play(pair, UNGATED, Arena.MIDNIGHT, NOTHING, true);
      duel.play(pair, GATE, Arena.MIDNIGHT, NOTHING, false);
      duel.play(pair, GATE, Arena.NOON, NOTHING, true);
      duel.playFromBehind(pair, UNGATED, true);
      duel.playFromBehind(pair, GATE, false);
    }
    duel.steps.thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "disable", timeoutTicks = Arena.TIMEOUT)
  public static void disabledMobsFindNobodyUnlessWhitelistedOrBypassed(GameTestHelper test) {
    var duel = new Duel(test);
    for (Pair pair : PAIRS) {
      String list = "[\"" + EntityType.getKey(pair.hunter) + "\"]";
      duel.play(pair, DISABLE, Arena.NOON, NOTHING, false);
      duel.play(pair, DISABLE + "vanillaGoalsWhitelist = " + list, Arena.NOON, NOTHING, true);
      duel.play(
          pair,
          DISABLE + "[[profile]]\nbypass = true\nentities = " + list,
          Arena.NOON,
          NOTHING,
          true);
    }
    duel.steps.thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "retaliation", timeoutTicks = Arena.TIMEOUT)
  public static void mobsStillRetaliateAndKeepTheTargetsOfOtherMods(GameTestHelper test) {
    var duel = new Duel(test);
    for (String config : List.of(GATE, DISABLE)) {
      for (EntityType<? extends Mob> type :
          List.of(EntityType.HUSK, EntityType.WOLF, EntityType.HOGLIN, EntityType.PIGLIN_BRUTE)) {
        duel.play(new Pair(type, EntityType.PLAYER), config, Arena.MIDNIGHT, Duel::strike, true);
      }
      for (EntityType<? extends Mob> type :
          List.of(EntityType.HUSK, EntityType.PHANTOM, EntityType.ZOGLIN)) {
        duel.play(new Pair(type, EntityType.PLAYER), config, Arena.MIDNIGHT, Duel::assign, true);
        duel.steps.thenExecute(() -> duel.arena.check(duel.isHunting(), type + " to hunt on"));
      }
    }
    duel.steps.thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "creeper", timeoutTicks = Arena.TIMEOUT)
  public static void aCreeperThatNoticesThroughGlassDoesNotSwell(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.preset());
    arena
        .whenReady()
        .thenExecute(
            () -> {
              arena.fill(0, Arena.GROUND, 5, Arena.WIDTH - 1, Arena.GROUND + 3, 5, Blocks.GLASS);
              Creeper creeper = arena.spawn(EntityType.CREEPER, 4);
              ServerPlayer player = arena.join(6).player();
              arena.check(AperiOculosAPI.canSee(creeper, player), "sight through glass");
              creeper.getAttribute(Attributes.MOVEMENT_SPEED).setBaseValue(0);
              test.startSequence()
                  .thenExecuteFor(
                      LONG_ENOUGH,
                      () -> {
                        creeper.setTarget(player);
                        arena.check(creeper.getSwelling(1) == 0, "no swelling");
                      })
                  .thenSucceed();
            });
  }

  /**
   * One hunter at a time, held in place. It looks where it likes, and its prey keeps six blocks
   * before its face or behind its head.
   */
  private static final class Duel {
    private static final int MIDDLE = Arena.WIDTH / 2;
    private static final int BEFORE = 6;
    private static final int BEHIND = -6;

    final Arena arena;
    final GameTestSequence steps;
    private Mob hunter;
    private LivingEntity prey;
    private boolean hasHunted;

    Duel(GameTestHelper test) {
      arena = Arena.open(test, Arena.DEFAULTS);
      steps = arena.whenReady();
    }

    void play(Pair pair, String config, int time, Consumer<Duel> opening, boolean hunts) {
      play(pair, config, time, BEFORE, opening, hunts);
    }

    void playFromBehind(Pair pair, String config, boolean hunts) {
      play(pair, config, Arena.NOON, BEHIND, NOTHING, hunts);
    }

    private void play(
        Pair pair, String config, int time, int ahead, Consumer<Duel> opening, boolean hunts) {
      steps
          .thenExecute(
              () -> {
                arena.clear();
                arena.configure(config);
                arena.test.setDayTime(time);
              })
          .thenExecuteAfter(2, () -> enter(pair, ahead))
          .thenExecuteAfter(2, () -> opening.accept(this))
          .thenExecuteFor(LONG_ENOUGH, () -> watch(ahead))
          .thenExecute(
              () ->
                  arena.check(
                      hasHunted == hunts,
                      "%s to hunt: %s, %d ahead, at %d, with %s"
                          .formatted(pair, hunts, ahead, time, config)));
    }

    private void enter(Pair pair, int ahead) {
      hunter = arena.spawn(pair.hunter, MIDDLE);
      hunter.addEffect(new MobEffectInstance(MobEffects.FIRE_RESISTANCE, -1));
      prey =
          pair.prey == EntityType.PLAYER
              ? arena.join(MIDDLE + ahead).player()
              : arena.statue(mobType(pair.prey), MIDDLE + ahead);
      hasHunted = false;
    }

    private void watch(int ahead) {
      hunter.setPos(arena.spot(MIDDLE));
      Vec3 facing = Vec3.directionFromRotation(0, hunter.getYHeadRot());
      prey.setPos(hunter.position().add(facing.scale(ahead)));
      hasHunted |= isHunting();
    }

    boolean isHunting() {
      return hunter.getTarget() == prey
          || hunter.getBrain().isMemoryValue(MemoryModuleType.ATTACK_TARGET, prey);
    }

    void strike() {
      hunter.hurt(hunter.damageSources().playerAttack((Player) prey), 1);
    }

    void assign() {
      if (hunter instanceof Zoglin) {
        hunter.getBrain().setMemory(MemoryModuleType.ATTACK_TARGET, prey);
      } else {
        hunter.setTarget(prey);
      }
    }

    @SuppressWarnings("unchecked")
    private static EntityType<? extends Mob> mobType(EntityType<?> type) {
      return (EntityType<? extends Mob>) type;
    }
  }
}
