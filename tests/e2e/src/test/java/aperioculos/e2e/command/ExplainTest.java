package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.io.IOException;
import java.util.List;
import net.minecraft.world.level.GameType;
import org.junit.jupiter.api.Test;

class ExplainTest extends Operator {
  private String verdict() {
    List<String> chat = run("explain", mob, "@s");
    assertThat(chat).noneMatch(line -> line.contains("null") || line.contains("{"));
    assertThat(result == 1).isEqualTo(AperiOculosAPI.canSee(mob, alice));
    return chat.get(chat.size() - 1);
  }

  @Test
  void listsEachCheckThenMemoryAndSoundsAndEndsWithTheVerdict() {
    boot("[[profile]]\nname = \"guards\"\nentities = [\"pillager\"]\n");
    server.tick(19);
    scene.step(alice);
    scene.step(scene.player("Bob", 3.5, 1, 0.5));
    server.tick(3);
    scene.set(0, 2, 3, "oak_planks");

    assertThat(run("explain", mob, "@s"))
        .containsExactly(
            "minecraft:pillager at 0.5 1 0.5, with the profiles: guards",
            " ok  Eligible: the observer has eyes, and the target is real and alive",
            " ok  Invisibility: the target is not invisible",
            " ok  Range: 6 blocks away, and the range is 32 [minecraft:generic.follow_range]",
            " ok  Cone: 0.36° from where the head points, and the cone reaches 90°"
                + " [vision.viewFieldAngle]",
            " ok  Light: 15, and the stealth band is 0 to 7 [vision.maxStealthLightLevel]",
            " FAIL Line to the eyes: blocked by minecraft:oak_planks at 0 2 3",
            "Memory of Alice: alerted, awareness 1, last known at 0.5 1 6.5 by sight, 2 ticks ago",
            "Latest sounds, judged for where it is now:",
            " minecraft:step by Alice at 0.5 1 6.5, 2 ticks ago: heard, 6 blocks away, and it"
                + " carries 8 [hearing.customAttractionRanges]",
            "minecraft:pillager does not see Alice. Line to the eyes: blocked by"
                + " minecraft:oak_planks at 0 2 3");
  }

  @Test
  void namesTheClassicCheckThatFails() {
    boot(DEFAULTS);
    assertThat(verdict()).isEqualTo("minecraft:pillager sees Alice");
    scene.mob("iron_golem", 0.5, 1, 3.5);
    assertThat(verdict())
        .endsWith("the body of minecraft:iron_golem at 0.5 1 3.5 [entityOcclusion.enabled]");
    scene.setTime(Scene.MIDNIGHT);
    assertThat(verdict()).contains("Light: 4,").endsWith("[vision.maxStealthLightLevel]");
    Scene.face(mob, 180);
    assertThat(verdict()).contains("Cone: 179.").endsWith("[vision.viewFieldAngle]");
    alice.setPos(0.5, 1, 40.5);
    assertThat(verdict()).contains("40 blocks away, and the range is 32");
    alice.setInvisible(true);
    assertThat(verdict()).endsWith("the target is invisible");
    alice.setGameMode(GameType.SPECTATOR);
    assertThat(verdict()).endsWith("the target is a spectator");
  }

  @Test
  void namesTheGradedCheckThatFails() throws IOException {
    boot(preset());
    alice.setPos(0.5, 1, 20.5);
    scene.fill(0, 1, 3, 0, 3, 3, "glass");
    assertThat(run("explain", mob, "@s"))
        .anyMatch(
            line ->
                line.endsWith(
                    "eyes: clear; blocks passed through: 1, first minecraft:glass at 0 2 3"));
    scene.fill(0, 1, 5, 0, 3, 6, "oak_leaves");
    assertThat(verdict()).contains("Cover: range × 0.").endsWith("[gradedSight.coverBlocks]");
    alice.setPos(0.5, 1, 30.5);
    Scene.crouch(alice, true);
    assertThat(verdict())
        .contains("Visibility, crouching: range × 0.8 = 25.6, for a distance of 30");
    scene.setTime(Scene.MIDNIGHT);
    assertThat(verdict())
        .contains("Light: 4, and 0 in hand")
        .endsWith("[gradedSight.darkRangeFactor]");
    Scene.crouch(alice, false);
    alice.setPos(0.5, 1, -0.5);
    assertThat(run("explain", mob, "@s")).anyMatch(line -> line.contains("Arm's reach: 1 blocks"));
  }

  @Test
  void saysWhenAChunkIsNotLoadedAndLeavesItSo() {
    boot(DEFAULTS);
    mob.setPos(0.5, 1, 14.5);
    alice.setPos(0.5, 1, 34.5);
    scene.unloadChunk(0, 1);
    assertThat(verdict()).endsWith("blocked by an unloaded chunk at 0 2 16");
    assertThat(scene.forcedChunkLoads()).isZero();
  }

  @Test
  void saysWhenAVisibleTargetIsNotWatched() {
    boot(DEFAULTS);
    assertThat(run("explain", mob, scene.mob("cow", 2.5, 1, 4.5)))
        .anyMatch(line -> line.endsWith("[profile.watches]"))
        .endsWith("minecraft:pillager sees minecraft:cow");
  }

  @Test
  void explainsEachSoundOnceAndLeavesOutTheMobsOwn() {
    boot("[hearing]\nenableVibrationOcclusion = true\n");
    scene.fill(-2, 1, 3, 2, 4, 3, "stone");
    scene.set(3, 0, 0, "white_wool");
    alice.setPos(0.5, 1, 5.5);
    for (int i = 0; i < 20; i++) {
      scene.step(alice);
      scene.step(mob);
    }
    scene.step(scene.player("Bob", 3.5, 1, 0.5));
    scene.step(scene.player("Cy", -19.5, 1, 0.5));
    server.tick();

    assertThat(run("explain", mob).stream().filter(line -> line.contains("minecraft:step")))
        .satisfiesExactly(
            line ->
                assertThat(line).contains("by Cy", "not heard, 20 blocks away, and it carries 8"),
            line ->
                assertThat(line)
                    .contains(
                        "by Alice",
                        "behind minecraft:stone at 0 1 3 it carries 4"
                            + " [hearing.enableVibrationOcclusion]"),
            line -> assertThat(line).contains("by Bob", "wool"));
  }

  @Test
  void tellsOfASoundsPath() throws IOException {
    boot(preset());
    scene.fill(0, 1, 3, 0, 6, 3, "stone");
    scene.step(alice);
    server.tick();
    assertThat(run("explain", mob))
        .anyMatch(line -> line.contains("heard, 6 blocks away, and it carries 8; its path is"));
  }

  @Test
  void refusesWhatCannotPerceive() {
    boot(DEFAULTS);
    assertThat(run("explain", scene.spawn("boat", 0, 1, 0), "@s"))
        .containsExactly("minecraft:boat is not a living entity");
    assertThat(run("explain", server.nether().mob("ghast", 0, 1, 0), "@s"))
        .containsExactly("minecraft:ghast and Alice are in different dimensions");
    assertThat(run("capture", "@s")).containsExactly("Alice is not a living mob");
  }
}
