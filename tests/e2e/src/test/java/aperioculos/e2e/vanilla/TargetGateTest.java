package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionProfile;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.ai.goal.AvoidEntityGoal;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.LookAtPlayerGoal;
import net.minecraft.world.entity.ai.goal.TemptGoal;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.ai.goal.target.NearestHealableRaiderTargetGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.sensing.Sensor;
import net.minecraft.world.entity.ai.sensing.TemptingSensor;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import net.minecraft.world.entity.monster.piglin.PiglinAi;
import net.minecraft.world.entity.player.Player;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** {@code gateTargetAcquisition} and {@code disableVanillaTargetGoals}. */
class TargetGateTest {
  private static final String GATE = "[vanillaIntegration]\ngateTargetAcquisition = true\n";
  private static final String DISABLE = "[vanillaIntegration]\ndisableVanillaTargetGoals = true\n";
  private static final String BYPASS = "[[profile]]\nentities = [\"minecraft:*\"]\nbypass = true\n";

  private TestServer server;
  private Scene scene;

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void byDefaultMobsFindTargetsBehindThem() {
    boot("");

    assertSearchesFind(mob("zombie"), playerAt(-4), true);
  }

  @Test
  void theGateAdmitsOnlyWhatIsSeen() {
    boot(GATE);
    Mob pillager = mob("pillager");
    Player player = playerAt(-4);
    assertSearchesFind(pillager, player, false);

    Scene.face(pillager, 180);
    assertSearchesFind(pillager, player, true);

    scene.setTime(Scene.MIDNIGHT);
    assertSearchesFind(pillager, player, false);
  }

  @Test
  void anUnseenPlayerDoesNotShieldASeenOne() {
    boot(GATE);
    Mob zombie = mob("zombie");
    playerAt(-2);
    Player seen = playerAt(9);
    Goal goal = search(zombie);

    assertThat(goal.canUse()).isTrue();
    goal.start();

    assertThat(zombie.getTarget()).isSameAs(seen);
  }

  @Test
  void blindMobsPassTheGate() {
    boot(GATE);

    assertSearchesFind(mob("warden"), playerAt(-4), true);
  }

  /** Case 5. The game's line of sight is what makes a creeper swell. */
  @Test
  void noticingThroughGlassIsNotAttacking() throws IOException {
    boot(Files.readString(Path.of("config/stealth.toml")));
    Mob creeper = mob("creeper");
    Player player = playerAt(2);
    scene.fill(-1, 1, 1, 1, 3, 1, "glass");

    assertThat(AperiOculosAPI.canSee(creeper, player)).isTrue();
    assertThat(creeper.hasLineOfSight(player)).isFalse();
    assertSearchesFind(creeper, player, false);
  }

  /** Case 11. */
  @Test
  void bypassedMobsSearchAsWithoutTheMod() {
    for (String keys : List.of(GATE, DISABLE)) {
      boot(keys + BYPASS);

      assertSearchesFind(mob("zombie"), playerAt(-4), true);
    }
  }

  /** Case 12. */
  @Test
  void aTargetThatAnotherModSetsIsNeverCleared() {
    for (String keys : List.of(GATE, DISABLE)) {
      boot(keys);
      Mob zombie = mob("zombie");
      Player unseen = playerAt(-4);
      zombie.setTarget(unseen);
      zombie.getBrain().setMemory(MemoryModuleType.ATTACK_TARGET, unseen);

      server.tick(100);

      assertThat(zombie.getTarget()).isSameAs(unseen);
      assertThat(Sensor.isEntityAttackable(zombie, unseen)).isTrue();
      // A goal that starts on it will clear it when it stops.
      assertThat(search(zombie).canUse()).isEqualTo(keys.equals(GATE));
    }
  }

  /** Defect 14: brains were left out. */
  @Test
  void disablingStopsGoalsAndBrainsButNotTheWhitelisted() {
    boot(DISABLE + "vanillaGoalsWhitelist = [\"#minecraft:undead\", \"creeper\"]\n");
    Player player = playerAt(4);

    assertSearchesFind(mob("pillager"), player, false);
    assertSearchesFind(mob("zombie"), player, true);
    assertSearchesFind(mob("creeper"), player, true);
  }

  /** Defect 14: retaliation and other mods' goals were stripped. */
  @Test
  void retaliationAndHealingAreUntouchedAndOtherModsGoalsAreNeverDisabled() {
    for (String keys : List.of(GATE, DISABLE)) {
      boot(keys);
      Mob zombie = mob("zombie");
      Player player = playerAt(-4);

      assertThat(new NearestAttackableTargetGoal<>(zombie, Player.class, true) {}.canUse())
          .isEqualTo(keys.equals(DISABLE));
      assertThat(new NearestHealableRaiderTargetGoal<>(zombie, Player.class).canUse()).isTrue();
      assertThat(TargetingConditions.forCombat().test(zombie, player)).isTrue();
      assertSearchesFind(zombie, player, false);

      Scene.hit(zombie, player, 1);
      assertSearchesFind(zombie, player, true);
    }
  }

  @Test
  void aWatchedTargetIsTakenOnlyAtTheLevelAsked() {
    for (AlertLevel needed : List.of(AlertLevel.SUSPICIOUS, AlertLevel.ALERTED)) {
      boot(GATE + "acquireAt = \"" + needed.name().toLowerCase(Locale.ROOT) + "\"\n");
      Mob zombie = mob("zombie");
      Player player = playerAt(4);
      assertThat(AperiOculosAPI.canSee(zombie, player)).isTrue();

      while (AperiOculosAPI.getBlackboard(zombie).getAlertLevel() != needed) {
        assertSearchesFind(zombie, player, false);
        assertThat(zombie.tickCount).isLessThan(100);
        server.tick();
      }
      assertSearchesFind(zombie, player, true);

      player.setPos(0.5, 1, -4);
      assertSearchesFind(zombie, player, false);
    }
  }

  @Test
  void kindsThatRaiseNoAwarenessAreStillFound() {
    for (String level : List.of("sight", "alerted")) {
      boot(GATE + "acquireAt = \"" + level + "\"\n");
      Mob zombie = mob("zombie");
      Mob ahead = scene.mob("villager", 0.5, 1, 4);
      Mob behind = scene.mob("villager", 0.5, 1, -4);

      assertThat(Sensor.isEntityAttackable(zombie, ahead)).isTrue();
      assertThat(Sensor.isEntityAttackable(zombie, behind)).isEqualTo(level.equals("alerted"));
    }
  }

  @Test
  void withoutAwarenessSightIsEnough() {
    boot(GATE + "acquireAt = \"alerted\"\n[awareness]\nenabled = false\n");

    assertSearchesFind(mob("zombie"), playerAt(4), true);
  }

  @Test
  void theApiSaysWhomTheGateGoverns() {
    boot(GATE);
    Player player = playerAt(4);
    assertThat(AperiOculosAPI.isGateOn()).isTrue();
    assertThat(AperiOculosAPI.isGated(mob("zombie"), player)).isTrue();
    assertThat(AperiOculosAPI.isGated(mob("warden"), player)).isFalse();
    assertThat(AperiOculosAPI.isGated(mob("zombie"), mob("villager"))).isFalse();

    boot("");
    assertThat(AperiOculosAPI.isGateOn()).isFalse();
    assertThat(AperiOculosAPI.isGated(mob("zombie"), playerAt(4))).isFalse();
  }

  @Test
  void aSubclassWithItsOwnSearchTakesOnlyWhatIsSeen() {
    boot(GATE);
    Mob zombie = mob("zombie");
    Player player = playerAt(-4);
    Goal goal =
        new NearestAttackableTargetGoal<>(zombie, Player.class, true) {
          @Override
          protected void findTarget() {
            target = player;
          }
        };
    zombie.targetSelector.addGoal(1, goal);
    server.tick(4);
    assertThat(zombie.getTarget()).isNull();

    Scene.face(zombie, 180);
    goal.start();
    assertThat(zombie.getTarget()).isSameAs(player);
  }

  @Test
  void mobsReactOnlyToWhatTheyPerceive() {
    boot(GATE);
    Mob cow = mob("cow");
    Player player = playerAt(-4);
    assertReacts(cow, player, false);

    Scene.face(cow, 180);
    assertReacts(cow, player, true);
  }

  @Test
  void withoutTheGateMobsReactToWhatIsBehindThem() {
    for (String keys : List.of("", DISABLE, GATE + BYPASS)) {
      boot(keys);

      assertReacts(mob("cow"), playerAt(-4), true);
    }
  }

  @Test
  void aStepGivesAwayOnlyThePlaceWhereItWasMade() {
    boot(GATE);
    Mob cow = mob("cow");
    Player player = playerAt(-2);
    scene.step(player);
    server.tick();
    assertReacts(cow, player, true);

    player.setPos(0.5, 1, -5);
    assertReacts(cow, player, false);
  }

  @Test
  void aHeadStopsFollowingSomebodyWhoIsOutOfSight() {
    boot(GATE);
    Player player = playerAt(4);
    Goal look = new LookAtPlayerGoal(mob("pillager"), Player.class, 15);
    assertThat(look.canUse() && look.canContinueToUse()).isTrue();

    player.setPos(0.5, 1, -4);

    assertThat(look.canContinueToUse()).isFalse();
  }

  /** An iron farm's villagers must panic whichever way they face. */
  @Test
  void reactionsToKindsThatAreNotWatchedAreTheGames() {
    boot(GATE);
    Mob villager = mob("villager");
    Mob zombie = scene.mob("zombie", 0.5, 1, -4);
    assertThat(Sensor.isEntityTargetable(villager, zombie)).isTrue();

    AperiOculosAPI.setProfile(
        villager, PerceptionProfile.named("wary").watches("#minecraft:undead").build());

    assertThat(Sensor.isEntityTargetable(villager, zombie)).isFalse();
  }

  @Test
  void anEditAppliesToMobsThatExistAlready() {
    boot(DISABLE);
    Mob zombie = mob("zombie");
    Player player = playerAt(4);
    Goal goal = search(zombie);
    assertThat(goal.canUse()).isFalse();

    TestServer.writeConfig("[vanillaIntegration]\n");
    PerceptionRuntime.get().server().reload();

    assertThat(goal.canUse()).isTrue();
    assertThat(Sensor.isEntityAttackable(zombie, player)).isTrue();
  }

  private void boot(String config) {
    if (server != null) {
      server.close();
    }
    server = TestServer.boot(config);
    scene = server.overworld();
  }

  private Mob mob(String type) {
    return scene.mob(type, 0.5, 1, 0.5);
  }

  private Player playerAt(double ahead) {
    return scene.player(0.5, 1, 0.5 + ahead);
  }

  private static Goal search(Mob mob) {
    return new NearestAttackableTargetGoal<>(mob, Player.class, true);
  }

  private static void assertReacts(Mob mob, Player player, boolean reacts) {
    var avoid = new AvoidEntityGoal<>((PathfinderMob) mob, Player.class, 8, 1, 1);
    assertThat(new LookAtPlayerGoal(mob, Player.class, 8).canUse()).as("look").isEqualTo(reacts);
    assertThat(avoid.canUse()).as("avoid").isEqualTo(reacts);
    assertThat(new TemptGoal(mob).canUse()).as("tempt").isEqualTo(reacts);
    assertThat(new TemptingSensor().isTempted(mob, player)).as("lure").isEqualTo(reacts);
    assertThat(Sensor.isEntityTargetable(mob, player)).as("brain").isEqualTo(reacts);
    PiglinAi.angerNearbyPiglins(player, false);
    assertThat(mob.getTarget() == player).as("anger").isEqualTo(reacts);
    mob.setTarget(null);
  }

  private static void assertSearchesFind(Mob mob, Player player, boolean found) {
    assertThat(search(mob).canUse()).as("goal").isEqualTo(found);
    assertThat(Sensor.isEntityAttackable(mob, player)).as("brain").isEqualTo(found);
  }
}
