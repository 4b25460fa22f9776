package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.EntityCatalog;
import aperioculos.host.content.StateFacts;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.EntityCollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.minecraftforge.event.TickEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The mirror, as the game's own bytes and hooks feed it. */
class TerrainTest extends Field {
  private static final String PURE_RAYS =
      "[vision]\n"
          + "viewFieldAngle = 360\n"
          + "nightVisionEntities = ['*']\n"
          + "[entityOcclusion]\n"
          + "enabled = false\n"
          + "[vanillaIntegration]\n"
          + "overrideVanillaHasLineOfSight = false";

  @ParameterizedTest
  @ValueSource(ints = {0, 100_000})
  void sightEqualsTheHostsRayAmongEveryKindOfBlock(int skippedStateIds) {
    boot(TestServer.with().config(PURE_RAYS).skipStateIds(skippedStateIds));
    var random = new Random(skippedStateIds);
    List<BlockState> states =
        BuiltInRegistries.BLOCK.stream().flatMap(block -> block.states.stream()).toList();
    List<Mob> observers = List.of(mob("zombie"), mob("strider"));
    observers.get(1).getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(64);
    Scene.equip(observers.get(0), EquipmentSlot.FEET, "leather_boots");
    var player = playerAt(5);
    int clear = 0;
    for (int round = 0; round < 6000; round++) {
      BlockState state =
          round % 3 == 0 ? states.get(random.nextInt(states.size())) : BlockCatalog.state("air");
      scene
          .level()
          .setBlockAndUpdate(
              new BlockPos(random.nextInt(-6, 6), random.nextInt(10, 20), random.nextInt(-6, 6)),
              state);
      Mob observer = observers.get(round % 2);
      for (Entity end : List.of(observer, player)) {
        end.setPos(random.nextDouble(-7, 7), random.nextDouble(8, 19), random.nextDouble(-7, 7));
      }
      boolean expected = observer.hasLineOfSight(player);
      assertThat(AperiOculosAPI.canSee(observer, player)).as("round %d", round).isEqualTo(expected);
      clear += expected ? 1 : 0;
    }
    assertThat(clear).isBetween(600, 5400);
  }

  @Test
  void aSectionWithTheGlobalPaletteAndIdsAbove16BitsIsRead() {
    boot(TestServer.with().config(PURE_RAYS).skipStateIds(100_000));
    for (int i = 0; i < 300; i++) {
      BlockState state =
          BlockCatalog.define(
              new StateFacts(
                  "somemod:block_" + i, i == 299 ? Shapes.block() : Shapes.empty(), 0, 0));
      scene
          .level()
          .setBlockAndUpdate(new BlockPos(i % 15, 2 + i / 225 * 3, 1 + i / 15 % 15), state);
    }
    Mob zombie = mob("zombie");
    var player = playerAt(12);
    assertThat(AperiOculosAPI.canSee(zombie, player)).isTrue();
    zombie.setPos(14.5, 4, 0.5);
    player.setPos(14.5, 4, 12.5);
    assertThat(AperiOculosAPI.canSee(zombie, player)).isFalse();
  }

  @Test
  void aModsBlockThatDependsOnWhoLooksGetsItsSay() {
    boot(PURE_RAYS);
    Block onlyForCreepers =
        new Block(false) {
          @Override
          public VoxelShape getCollisionShape(
              BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
            return context instanceof EntityCollisionContext asker
                    && asker.getEntity() != null
                    && asker.getEntity().getType() == EntityCatalog.type("creeper")
                ? Shapes.block()
                : Shapes.empty();
          }
        };
    scene.fill(
        0,
        1,
        3,
        0,
        3,
        3,
        BlockCatalog.define(
            new StateFacts("somemod:creeper_ward", Shapes.empty(), 0, 0), () -> onlyForCreepers));
    Mob zombie = mob("zombie");
    mob("creeper");
    playerAt(6);
    assertThat(spotters()).containsExactly(zombie);
  }

  @Test
  void aDirectWriteToASectionCountsAtOnce() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(6);
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
    LevelChunkSection section = section();
    section.setBlockState(0, 2, 3, BlockCatalog.state("stone"), false);
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
    CompletableFuture.runAsync(
            () -> section.setBlockState(0, 2, 3, BlockCatalog.state("air"), false))
        .join();
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
  }

  @Test
  void theFirstAndTheLastBlockOfASectionCountAtOnce() {
    boot();
    Mob husk = scene.mob("husk", 0.5, 40, 0.5);
    var player = scene.player("Alice", 0.5, 40, 6.5);
    assertThat(husk.hasLineOfSight(player)).isTrue();
    for (String block : List.of("stone", "air", "stone", "air")) {
      scene.set(0, 41, 3, block);
      assertThat(husk.hasLineOfSight(player)).isEqualTo(block.equals("air"));
    }
  }

  /** A strider's sight asks the game's ray, and does so after the nether has ticked. */
  @Test
  void aChunkThatIsHiddenDuringAScanIsNotLoadedForIt() {
    boot(PURE_RAYS);
    scene.fill(0, 0, 0, 0, 0, 40, "stone");
    mob("strider").getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(64);
    playerAt(36);
    server.tick(2 * SCAN);
    assertThat(spotted).isNotEmpty();
    spotted.clear();
    server.listen(
        TickEvent.LevelTickEvent.class,
        event -> {
          if (event.level == server.nether().level()
              && server.minecraft().getTickCount() % SCAN == 0) {
            scene.setChunk(0, 1, FullChunkStatus.INACCESSIBLE);
          }
        });

    server.tick(SCAN);

    assertThat(scene.forcedChunkLoads()).isZero();
    assertThat(spotted).isEmpty();
  }

  @Test
  void aLargeFillCountsAtOnce() {
    boot();
    Mob husk = mob("husk");
    var player = playerAt(14);
    assertThat(AperiOculosAPI.canSee(husk, player)).isTrue();
    scene.fill(1, 1, 1, 15, 15, 13, "glass");
    scene.set(0, 2, 7, "glass");
    assertThat(AperiOculosAPI.canSee(husk, player)).isFalse();
  }

  private LevelChunkSection section() {
    return scene.level().getChunk(0, 0).getSection(scene.level().getSectionIndex(0));
  }
}
