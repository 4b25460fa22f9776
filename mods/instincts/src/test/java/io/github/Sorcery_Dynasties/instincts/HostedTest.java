package io.github.Sorcery_Dynasties.instincts;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerBossEvent;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The finished jars in the headless host, for the wiring. The GameTests judge how it plays. */
class HostedTest {
  private TestServer server;
  private Scene scene;

  @AfterEach
  void stop() throws IOException {
    server.close();
    Files.deleteIfExists(TestServer.configFile().resolveSibling(Settings.FILE_NAME));
  }

  @Test
  void aLostTargetIsSoughtWhereItWasAndTheMeterFollows() throws IOException {
    bootPreset();
    Mob zombie = hunter();
    ServerPlayer player = scene.player(0.5, 1, 8.5);
    server.tick(40);
    assertThat(zombie.getTarget()).isSameAs(player);
    assertThat(meter(player)).containsExactly("Seen");

    hide(player);
    server.tick(100);
    assertThat(zombie.getTarget()).isNull();
    assertThat(zombie.distanceToSqr(new Vec3(0.5, 1, 8.5))).isLessThan(1);
    assertThat(meter(player)).containsExactly("Searched for");

    server.tick(600);
    assertThat(meter(player)).isEmpty();
    assertThat(zombie.getPersistentData().isEmpty()).isTrue();
  }

  @Test
  void aTargetThatAnotherModHasSetIsLeftAlone() throws IOException {
    bootPreset();
    Mob zombie = hunter();
    ServerPlayer player = scene.player(0.5, 1, 8.5);
    hide(player);

    zombie.setTarget(player);
    server.tick(100);

    assertThat(zombie.getTarget()).isSameAs(player);
  }

  @Test
  void aPlayerCanTurnHisMeterOff() throws IOException {
    bootPreset();
    hunter();
    ServerPlayer shy = scene.player("Shy", 0.5, 1, 8.5);
    ServerPlayer other = scene.player("Other", 3.5, 1, 8.5);

    assertThat(run(shy, 0, "meter off")).containsExactly("The stealth meter is off.");
    server.tick(40);

    assertThat(meter(shy)).isEmpty();
    assertThat(meter(other)).containsExactly("Seen");
  }

  @Test
  void aLoudNoiseDrawsOnlyTheMobsThatTheConfigChooses() throws IOException {
    bootPreset();
    Mob zombie = scene.mob("zombie", 0.5, 1, 0.5);
    Mob pillager = scene.mob("pillager", 4.5, 1, 0.5);
    Mob cow = scene.mob("cow", 8.5, 1, 0.5);
    Files.writeString(
        TestServer.configFile().resolveSibling(Settings.FILE_NAME),
        "[mobs]\nleftAlone = [\"pillager\"]");
    server.tick(60);

    var shot = new Vec3(0.5, 1, 20.5);
    AperiOculosAPI.reportNoise(scene.level(), shot, new ResourceLocation("guns:shot"), 64, null);
    server.tick(300);

    assertThat(zombie.position().distanceTo(shot)).isLessThan(1);
    assertThat(List.of(pillager, cow)).allMatch(mob -> mob.getZ() == 0.5);
  }

  @Test
  void theLogSaysWhatToChangeWhenTheGateIsOff() {
    server = TestServer.boot("[vision]");

    assertThat(server.log()).filteredOn(line -> line.contains("the gate is off")).hasSize(1);
  }

  private void bootPreset() throws IOException {
    server = TestServer.boot(Files.readString(Path.of("config/stealth.toml")));
    scene = server.overworld();
    scene.fill(-24, 0, -24, 24, 0, 24, "stone");
    assertThat(server.log()).noneMatch(line -> line.contains("the gate is off"));
  }

  private Mob hunter() {
    Mob zombie = scene.mob("zombie", 0.5, 1, 0.5);
    zombie.targetSelector.addGoal(1, new NearestAttackableTargetGoal<>(zombie, Player.class, true));
    return zombie;
  }

  private void hide(ServerPlayer player) {
    scene.fill(-21, 1, -21, -19, 3, -19, "stone");
    scene.fill(-20, 1, -20, -20, 2, -20, "air");
    player.setPos(-19.5, 1, -19.5);
  }

  private static List<String> meter(ServerPlayer player) {
    return player.bossBars().stream()
        .filter(ServerBossEvent::isVisible)
        .map(bar -> bar.getName().getString())
        .toList();
  }

  private List<String> run(ServerPlayer caller, int permission, String words) {
    List<String> chat = new ArrayList<>();
    var source =
        new CommandSourceStack(
            server.minecraft(), caller, permission, line -> chat.add(line.getString()));
    server.minecraft().getCommands().performPrefixedCommand(source, "/instincts " + words);
    return chat;
  }
}
