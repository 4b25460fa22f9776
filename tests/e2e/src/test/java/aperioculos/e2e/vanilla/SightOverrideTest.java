package aperioculos.e2e.vanilla;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.server.OverrideAudit;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.netty.buffer.Unpooled;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;
import net.minecraft.world.phys.HitResult;
import org.junit.jupiter.api.Test;

/** The game's {@code hasLineOfSight}, answered by the engine. */
class SightOverrideTest {
  private static final List<String> BLOCKS =
      List.of("air", "air", "air", "air", "stone", "glass", "stone_slab", "oak_fence", "water");

  @Test
  void theEngineGivesTheGamesAnswersOnChangingTerrain() {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      var random = new Random(1);
      Mob observer = scene.mob("zombie", 0, 0, 0);
      Mob target = scene.mob("cow", 0, 0, 0);
      int clear = 0;
      for (int i = 0; i < 5000; i++) {
        String block = BLOCKS.get(random.nextInt(BLOCKS.size()));
        scene.set(random.nextInt(-8, 8), random.nextInt(-4, 4), random.nextInt(-8, 8), block);
        for (Mob mob : List.of(observer, target)) {
          mob.setPos(random.nextDouble(-9, 9), random.nextDouble(-5, 5), random.nextDouble(-9, 9));
        }
        boolean expected = isClearByTheGamesRay(observer, target);
        assertThat(observer.hasLineOfSight(target)).isEqualTo(expected);
        clear += expected ? 1 : 0;
      }
      assertThat(clear).isBetween(500, 4500);
      assertThat(PerceptionRuntime.get().server().overrideAudit().status())
          .isEqualTo(new OverrideAudit.Status(true, null, 5000, 5));
      assertThat(server.log()).isEmpty();
    }
  }

  /** Defect 13: the old override was a whole sight check, and threw for a player. */
  @Test
  void neitherFacingNorDarknessMattersAndAPlayerMayAsk() {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      scene.setTime(Scene.MIDNIGHT);
      Mob creeper = scene.mob("creeper", 0.5, 1, 0.5);
      Player player = scene.player(0.5, 1, -1.5);
      player.setInvisible(true);

      assertThat(player.hasLineOfSight(creeper)).isTrue();
      assertThat(creeper.hasLineOfSight(player)).isTrue();
      assertThat(player.hasLineOfSight(creeper)).isTrue();
      assertThat(AperiOculosAPI.canSee(creeper, player)).isFalse();
      assertThat(PerceptionRuntime.get().server().overrideAudit().status())
          .isEqualTo(new OverrideAudit.Status(true, null, 3, 1));
    }
  }

  @Test
  void theGameAnswersWhereTheEngineCannotBeSure() {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      Mob zombie = scene.mob("zombie", 0.5, 1, 0.5);
      Mob near = scene.mob("cow", 0.5, 1, 40.5);

      assertThat(zombie.hasLineOfSight(scene.mob("cow", 0.5, 1, 130))).isFalse();
      assertThat(zombie.hasLineOfSight(server.nether().mob("cow", 0.5, 1, 2))).isFalse();
      assertThat(scene.mob("strider", 3.5, 1, 0.5).hasLineOfSight(near)).isTrue();
      assertThatThrownBy(CompletableFuture.supplyAsync(() -> zombie.hasLineOfSight(near))::join)
          .hasMessageContaining("The game would wait here for the server thread");
      scene.unloadChunk(0, 1);
      assertThat(zombie.hasLineOfSight(near)).isTrue();
      scene.fill(0, 1, 3, 0, 3, 3, "scaffolding");
      assertThat(zombie.hasLineOfSight(near)).isEqualTo(isClearByTheGamesRay(zombie, near));

      assertThat(PerceptionRuntime.get().server().overrideAudit().status())
          .isEqualTo(new OverrideAudit.Status(true, null, 0, 0));
    }
  }

  @Test
  void theKeyAndItsAliasTurnItOff() {
    for (String key : List.of("overrideVanillaHasLineOfSight", "overrideVanillaCanSee")) {
      try (var server = TestServer.boot("[vanillaIntegration]\n" + key + " = false")) {
        Scene scene = server.overworld();

        assertThat(scene.mob("zombie", 0, 1, 0).hasLineOfSight(scene.player(0, 1, 5))).isTrue();
        assertThat(PerceptionRuntime.get().server().overrideAudit().status())
            .isEqualTo(new OverrideAudit.Status(false, null, 0, 0));
      }
    }
  }

  @Test
  void theAuditEndsItAtTheFirstDifferenceUntilTheNextStart() throws ReflectiveOperationException {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      scene.set(9, 9, 9, "stone");
      Mob zombie = scene.mob("zombie", 0.5, 1, 0.5);
      Mob husk = scene.mob("husk", 0.5, 1, 6.5);
      assertThat(zombie.hasLineOfSight(husk)).isTrue();
      writePastEveryHook(
          sectionOf(scene).getStates(), 2 << 8 | 3 << 4, BlockCatalog.state("stone"));

      for (int i = 0; i < 2000; i++) {
        zombie.hasLineOfSight(husk);
      }

      assertThat(zombie.hasLineOfSight(husk)).isFalse();
      assertThat(PerceptionRuntime.get().server().overrideAudit().status().on()).isFalse();
      assertThat(PerceptionRuntime.get().server().overrideAudit().status().audited()).isEqualTo(2);
      assertThat(server.log()).singleElement().asString().contains("stands down", "blocked");
    }
    try (var server = TestServer.boot()) {
      assertThat(PerceptionRuntime.get().server().overrideAudit().status().on()).isTrue();
      assertThat(server.log()).isEmpty();
    }
  }

  @Test
  void writesStraightIntoASectionCountAtOnce() {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      Mob husk = scene.mob("husk", 0.5, 17, 0.5);
      Player player = scene.player(0.5, 17, 6.5);
      Consumer<Boolean> assertClear =
          clear -> {
            assertThat(husk.hasLineOfSight(player)).isEqualTo(clear);
            assertThat(AperiOculosAPI.canSee(husk, player)).isEqualTo(clear);
            assertThat(isClearByTheGamesRay(husk, player)).isEqualTo(clear);
          };
      BlockState air = BlockCatalog.state("air");
      BlockState stone = BlockCatalog.state("stone");
      LevelChunk chunk = scene.level().getChunk(0, 0);
      int index = chunk.getSectionIndex(17);
      LevelChunkSection section = chunk.getSection(index);
      PalettedContainer<BlockState> states = section.getStates();
      assertClear.accept(true);

      // The game takes a section for air until its blocks have been counted.
      states.getAndSet(0, 2, 3, stone);
      assertClear.accept(true);
      section.recalcBlockCounts();
      assertClear.accept(false);

      var saved = new FriendlyByteBuf(Unpooled.buffer());
      states.write(saved);
      states.set(0, 2, 3, air);
      assertClear.accept(true);
      states.read(saved);
      assertClear.accept(false);
      states.getAndSetUnchecked(0, 2, 3, air);
      assertClear.accept(true);
      states.getAndSet(0, 2, 4, stone);
      assertClear.accept(false);

      scene.level().tickChunk(chunk, 3);
      chunk.getSections()[index] = new LevelChunkSection(air);
      assertClear.accept(true);
      scene.level().tickChunk(chunk, 0);
      chunk.getSections()[index] = section;
      assertClear.accept(false);
      assertThat(PerceptionRuntime.get().server().overrideAudit().status())
          .isEqualTo(new OverrideAudit.Status(true, null, 9, 1));

      List<TargetSpottedEvent> spotted = server.record(TargetSpottedEvent.class);
      LevelChunkSection[] kept = chunk.getSections();
      server.tick(10);
      assertThat(spotted).isEmpty();
      kept[index] = new LevelChunkSection(air);
      server.tick(10);
      assertThat(spotted).hasSize(1);
    }
  }

  @Test
  void aWritePastEveryHookIsFoundInRotation() throws ReflectiveOperationException {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      scene.set(9, 9, 9, "stone");
      Mob husk = scene.mob("husk", 0.5, 1, 0.5);
      Player player = scene.player(0.5, 1, 6.5);
      assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
      writePastEveryHook(
          sectionOf(scene).getStates(), 2 << 8 | 3 << 4, BlockCatalog.state("stone"));
      server.tick(600);
      assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
    }
  }

  private static LevelChunkSection sectionOf(Scene scene) {
    return scene.level().getChunk(0, 0).getSection(scene.level().getSectionIndex(0));
  }

  /** As a mod does that reaches into the container's private storage. */
  private static void writePastEveryHook(
      PalettedContainer<BlockState> states, int cell, BlockState state)
      throws ReflectiveOperationException {
    Method put = PalettedContainer.class.getDeclaredMethod("put", int.class, Object.class);
    put.setAccessible(true);
    put.invoke(states, cell, state);
  }

  private static boolean isClearByTheGamesRay(Mob observer, Entity target) {
    var ray =
        new ClipContext(
            observer.getEyePosition(),
            target.getEyePosition(),
            ClipContext.Block.COLLIDER,
            ClipContext.Fluid.NONE,
            observer);
    return observer.level().clip(ray).getType() == HitResult.Type.MISS;
  }
}
