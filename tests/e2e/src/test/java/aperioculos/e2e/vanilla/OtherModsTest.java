package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;
import static org.valkyrienskies.mod.common.VSGameUtilsKt.SHIPYARD_X;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.mirror.ClipPath;
import io.github.Sorcery_Dynasties.aperioculos.mirror.GameRay;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.fml.ModList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Beside other mods' mixins. The static methods are the plays, which run in a process each. */
class OtherModsTest {
  private static final String DEFAULTS = "[gradedSight]\nenabled = false";

  @TempDir Path folder;

  /** Case 26. */
  @Test
  void theOverrideStaysOnAndExactBesideRadiumCanaryAndModernFix() throws Exception {
    ModdedGame.run(
        folder,
        "optimised",
        "optimiser.mixin.shapes.specialized_shapes.VoxelShapeMixin",
        "optimiser.UnlockedContainer",
        "optimiser.CountingSection",
        "optimiser.InlinedLevel",
        "LazyShapeCache",
        "Bystander");
  }

  static void optimised() {
    new SightOverrideTest().theEngineGivesTheGamesAnswersOnChangingTerrain();
    new SightOverrideTest().writesStraightIntoASectionCountAtOnce();
    assertThat(ClipPath.IS_SIGHT_HOOKED).isFalse();
    try (var server = TestServer.boot()) {
      assertThat(GameRay.seesMoreThanSections(server.overworld().level())).isFalse();
    }
  }

  @Test
  void aMixinInHasLineOfSightKeepsTheLastWord() throws Exception {
    ModdedGame.run(folder, "blindfolded", "Blindfold");
  }

  static void blindfolded() {
    try (var server = TestServer.boot()) {
      var watch = new Watch(server);
      assertThat(watch.husk.hasLineOfSight(watch.player)).isFalse();
      watch.assertSees(false);
      assertThat(PerceptionRuntime.get().server().overrideAudit().status().answered()).isZero();
      assertThat(server.log())
          .singleElement()
          .asString()
          .contains("LivingEntity is changed by aperioculos.e2e.vanilla.rivals.Blindfold");
    }
  }

  @Test
  void aSearchThatAModHasChangedIsNotSkipped() throws Exception {
    ModdedGame.run(folder, "searchChanged", "LongReach");
  }

  static void searchChanged() {
    SkippedSearchTest.standsDownBesideLongReach();
  }

  /** Standing down lasts as long as the process. */
  @Test
  void aSearchThatFailsItsAuditIsNotSkippedAgain() throws Exception {
    ModdedGame.run(folder, "searchAudited", "Bystander");
  }

  static void searchAudited() {
    SkippedSearchTest.standsDownAfterAnUnannouncedChange();
  }

  @Test
  void aHookOnTheAnswerHidesFromEverySight() throws Exception {
    ModdedGame.run(folder, "hidden", "Smoke");
  }

  @Test
  void soDoesAHookOnSensing() throws Exception {
    ModdedGame.run(folder, "hidden", "Illusion");
  }

  static void hidden() throws IOException {
    String bypass = "[[profile]]\nname = 'boss'\nentities = ['minecraft:husk']\nbypass = true";
    try (var server = TestServer.boot(bypass)) {
      var watch = new Watch(server);
      assertThat(AperiOculosAPI.canSee(watch.husk, watch.player)).isTrue();
      watch.player.setPos(2.5, 1, 8.5);
      assertThat(AperiOculosAPI.canSee(watch.husk, watch.player)).isFalse();
    }
    for (String config : List.of(DEFAULTS, preset())) {
      try (var server = TestServer.boot(config)) {
        var watch = new Watch(server);
        watch.assertSees(true);
        watch.player.setPos(2.5, 1, 8.5);
        watch.assertSees(false);

        watch.wall(0, 3, "glass");
        watch.assertSees(false);
        watch.player.setPos(0.5, 1, 8.5);
        watch.assertSees(config.equals(preset()));
        assertThat(watch.husk.hasLineOfSight(watch.player)).isFalse();
      }
    }
  }

  @Test
  void aHookThatThrowsHidesNobodyAndARayThatThrowsIsBlocked() throws Exception {
    ModdedGame.run(folder, "broken", "BrokenSight", "BrokenRay");
  }

  static void broken() throws IOException {
    for (String config : List.of(DEFAULTS, preset())) {
      try (var server = TestServer.boot(config)) {
        var watch = new Watch(server);
        watch.assertSees(true);
        watch.player.setPos(2.5, 1, 8.5);
        watch.assertSees(false);
        assertThat(server.log()).filteredOn(line -> line.contains("threw")).hasSize(2);
      }
    }
  }

  /** Case 27. */
  @Test
  void shipsHideAndSoundWhereTheyAreInTheWorld() throws Exception {
    ModdedGame.run(folder, "ships", "ShipRay");
  }

  static void ships() throws IOException {
    ModList.get().ids.add("valkyrienskies");
    for (String config : List.of(DEFAULTS, preset())) {
      boolean isGraded = config.equals(preset());
      try (var server = TestServer.boot(config)) {
        var watch = new Watch(server);
        watch.assertSees(true);
        watch.wall(SHIPYARD_X, 5, "oak_planks");
        watch.assertSees(false);
        for (String inFront : List.of("glass", "oak_leaves", "air")) {
          watch.wall(0, 3, inFront);
          watch.assertSees(false);
        }

        watch.wall(SHIPYARD_X, 4, "glass");
        watch.assertSees(false);
        watch.wall(SHIPYARD_X, 5, "glass");
        watch.assertSees(isGraded);
        watch.wall(SHIPYARD_X, 5, "oak_leaves");
        watch.assertSees(isGraded);
        watch.scene.fill(SHIPYARD_X - 3, 1, 2, SHIPYARD_X + 3, 4, 7, "oak_leaves");
        watch.assertSees(false);

        List<VibrationPerceivedEvent> heard = server.record(VibrationPerceivedEvent.class);
        watch.scene.breakBlock(SHIPYARD_X, 2, 2, watch.player);
        server.tick();
        assertThat(heard)
            .extracting(VibrationPerceivedEvent::getSourcePos)
            .containsExactly(new Vec3(0.5, 2.5, 2.5));
      }
    }
  }

  private static String preset() throws IOException {
    return Files.readString(Path.of("config/stealth.toml"));
  }

  /** A husk looks along z at a player. */
  private static final class Watch {
    final TestServer server;
    final Scene scene;
    final Mob husk;
    final Player player;
    final List<TargetSpottedEvent> spotted;

    Watch(TestServer server) {
      this.server = server;
      scene = server.overworld();
      husk = scene.mob("husk", 0.5, 1, 0.5);
      player = scene.player(0.5, 1, 8.5);
      spotted = server.record(TargetSpottedEvent.class);
    }

    void wall(int x, int z, String block) {
      scene.fill(x - 3, 1, z, x + 3, 4, z, block);
    }

    void assertSees(boolean expected) {
      assertThat(AperiOculosAPI.canSee(husk, player)).as("canSee").isEqualTo(expected);
      spotted.clear();
      server.tick(10);
      assertThat(!spotted.isEmpty()).as("scan").isEqualTo(expected);
    }
  }
}
