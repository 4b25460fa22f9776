package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerPerception;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.ai.goal.target.NearestHealableRaiderTargetGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.sensing.Sensor;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import net.minecraft.world.entity.player.Player;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** {@code gateTargetAcquisition} and {@code disableVanillaTargetGoals}. */
class TargetGateTest {
  private static final String GATE = "[vanillaIntegration]\ngateTargetAcquisition = true\n";
  private static final String DISABLE = "[vanillaIntegration]\ndisableVanillaTargetGoals = true\n";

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
      boot(keys + "[[profile]]\nentities = [\"minecraft:*\"]\nbypass = true\n");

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
  void retaliationHealingAndOtherModsGoalsAreUntouched() {
    for (String keys : List.of(GATE, DISABLE)) {
      boot(keys);
      Mob zombie = mob("zombie");
      Player player = playerAt(-4);

      assertThat(new NearestAttackableTargetGoal<>(zombie, Player.class, true) {}.canUse())
          .isTrue();
      assertThat(new NearestHealableRaiderTargetGoal<>(zombie, Player.class).canUse()).isTrue();
      assertThat(TargetingConditions.forCombat().test(zombie, player)).isTrue();
      assertSearchesFind(zombie, player, false);

      Scene.hit(zombie, player, 1);
      assertSearchesFind(zombie, player, true);
    }
  }

  @Test
  void anEditAppliesToMobsThatExistAlready() {
    boot(DISABLE);
    Mob zombie = mob("zombie");
    Player player = playerAt(4);
    Goal goal = search(zombie);
    assertThat(goal.canUse()).isFalse();

    TestServer.writeConfig("[vanillaIntegration]\n");
    ServerPerception.current().reload();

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

  private static void assertSearchesFind(Mob mob, Player player, boolean found) {
    assertThat(search(mob).canUse()).as("goal").isEqualTo(found);
    assertThat(Sensor.isEntityAttackable(mob, player)).as("brain").isEqualTo(found);
  }
}
