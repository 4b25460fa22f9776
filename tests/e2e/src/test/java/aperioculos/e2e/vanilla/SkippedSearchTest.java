package aperioculos.e2e.vanilla;

import static net.minecraft.world.entity.ai.memory.MemoryModuleType.JOB_SITE;
import static net.minecraft.world.entity.ai.memory.MemoryModuleType.NEAREST_LIVING_ENTITIES;
import static net.minecraft.world.entity.ai.memory.MemoryModuleType.NEAREST_VISIBLE_LIVING_ENTITIES;
import static net.minecraft.world.entity.ai.memory.MemoryModuleType.SECONDARY_JOB_SITE;
import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import com.google.common.collect.ImmutableSet;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.GameSearch;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.behavior.BehaviorControl;
import net.minecraft.world.entity.ai.behavior.PoiCompetitorScan;
import net.minecraft.world.entity.ai.behavior.SetLookAndInteract;
import net.minecraft.world.entity.ai.memory.NearestVisibleLivingEntities;
import net.minecraft.world.entity.ai.sensing.SecondaryPoiSensor;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.entity.npc.VillagerProfession;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import org.junit.jupiter.api.Test;

/** The game's searches are skipped only while they can find nothing. */
class SkippedSearchTest {
  private static final GlobalPos LECTERN = GlobalPos.of(Level.OVERWORLD, new BlockPos(1, 0, 0));
  private static final GlobalPos LOOM = GlobalPos.of(Level.OVERWORLD, new BlockPos(2, 0, 0));
  private static final int SEARCHES_PER_AUDIT = 1021;

  @Test
  void aNeighbourWhoTakesTheSameJobSiteIsFoundAtOnce() {
    try (var server = TestServer.boot()) {
      var street = new Street(server);
      long before = GameSearch.JOB_SITE_RIVALS.needless();
      assertThat(street.keepsJobSite()).isTrue();
      assertThat(street.keepsJobSite()).isTrue();
      street.neighbour.getBrain().setMemory(JOB_SITE, LECTERN);
      assertThat(street.keepsJobSite()).isFalse();
      assertThat(GameSearch.JOB_SITE_RIVALS.needless()).isEqualTo(before + 2);
      assertThat(street.run(street.rivals)).as("without a job site").isFalse();
    }
  }

  @Test
  void aRivalIsFoundInANewListAndInOneThatHasGrown() {
    try (var server = TestServer.boot()) {
      var renewed = new Street(server);
      var grown = new Street(server);
      Mob rival = renewed.worker(LECTERN);
      assertThat(renewed.keepsJobSite() && grown.keepsJobSite()).isTrue();
      renewed.notice(rival);
      grown.nearby.add(rival);
      assertThat(renewed.keepsJobSite()).isFalse();
      assertThat(grown.keepsJobSite()).isFalse();
    }
  }

  @Test
  void aPlayerWhoStepsWithinReachIsFoundAtOnce() {
    try (var server = TestServer.boot()) {
      var street = new Street(server);
      LivingEntity player = street.scene.player(4.5, 100, 0);
      var partners = SetLookAndInteract.create(player.getType(), 4);
      long before = GameSearch.INTERACTION_PARTNERS.needless();
      assertThat(street.run(partners)).isFalse();
      street.notice(street.neighbour, player);
      assertThat(street.run(partners)).isFalse();
      player.setPos(4, 100, 0);
      assertThat(street.run(partners)).isTrue();
      assertThat(GameSearch.INTERACTION_PARTNERS.needless()).isEqualTo(before + 2);
    }
  }

  @Test
  void onlyAProfessionThatWorksOnBlocksLooksForThem() {
    try (var server = TestServer.boot()) {
      var street = new Street(server);
      street.scene.set(0, 99, 0, "stone");
      long before = GameSearch.SECONDARY_JOB_SITES.needless();
      assertThat(street.findsSecondarySite(BlockCatalog.state("stone").getBlock())).isTrue();
      assertThat(street.findsSecondarySite()).isFalse();
      assertThat(street.findsSecondarySite()).isFalse();
      assertThat(GameSearch.SECONDARY_JOB_SITES.needless()).isEqualTo(before + 2);
    }
  }

  @Test
  void theConfigLeavesEverySearchToTheGame() {
    try (var server =
        TestServer.boot("[vanillaIntegration]\noverrideVanillaHasLineOfSight = false")) {
      var street = new Street(server);
      long before = needlessSearches();
      assertThat(street.keepsJobSite()).isTrue();
      assertThat(street.run(SetLookAndInteract.create(street.villager.getType(), 1))).isFalse();
      assertThat(street.findsSecondarySite()).isFalse();
      assertThat(needlessSearches()).isEqualTo(before);
    }
  }

  static void standsDownBesideLongReach() {
    try (var server = TestServer.boot()) {
      var street = new Street(server);
      LivingEntity player = street.scene.player(6, 100, 0);
      street.notice(player);
      assertThat(street.run(SetLookAndInteract.create(player.getType(), 4))).isTrue();
      assertThat(GameSearch.INTERACTION_PARTNERS.isUntouched()).isFalse();
      assertThat(GameSearch.JOB_SITE_RIVALS.isUntouched()).isTrue();
    }
  }

  static void standsDownAfterAnUnannouncedChange() {
    try (var server = TestServer.boot()) {
      var street = new Street(server);
      Mob rival = street.worker(LECTERN);
      assertThat(street.keepsJobSite()).isTrue();
      street.nearby.set(0, rival);
      for (int i = 0; i < SEARCHES_PER_AUDIT; i++) {
        street.run(street.rivals);
      }
      assertThat(street.keepsJobSite()).isFalse();
      assertThat(GameSearch.JOB_SITE_RIVALS.isUntouched()).isFalse();
    }
  }

  private static long needlessSearches() {
    return List.of(GameSearch.values()).stream().mapToLong(GameSearch::needless).sum();
  }

  /** A villager who knows of one neighbour, three blocks off and with another job site. */
  private static final class Street extends SecondaryPoiSensor {
    final Scene scene;
    final Mob villager;
    final Mob neighbour;
    final BehaviorControl<LivingEntity> rivals = PoiCompetitorScan.create();
    List<LivingEntity> nearby;

    Street(TestServer server) {
      scene = server.overworld();
      villager = worker(LECTERN);
      villager.setPos(0, 100, 0);
      neighbour = worker(LOOM);
      notice(neighbour);
    }

    Mob worker(GlobalPos site) {
      Mob worker = scene.mob("villager", 0, 100, 3);
      worker.getBrain().setMemory(JOB_SITE, site);
      return worker;
    }

    void notice(LivingEntity... others) {
      nearby = new ArrayList<>(List.of(others));
      villager.getBrain().setMemory(NEAREST_LIVING_ENTITIES, nearby);
      villager
          .getBrain()
          .setMemory(
              NEAREST_VISIBLE_LIVING_ENTITIES, new NearestVisibleLivingEntities(villager, nearby));
    }

    boolean run(BehaviorControl<LivingEntity> behaviour) {
      return behaviour.tryStart(scene.level(), villager, 0);
    }

    boolean keepsJobSite() {
      run(rivals);
      return villager.getBrain().hasMemoryValue(JOB_SITE);
    }

    boolean findsSecondarySite(Block... wanted) {
      var worker =
          new Villager(
              scene.level(),
              villager.getType(),
              new VillagerProfession(ImmutableSet.copyOf(wanted)));
      worker.setPos(0, 100, 0);
      worker.getBrain().setMemory(SECONDARY_JOB_SITE, List.of(LOOM));
      doTick(scene.level(), worker);
      return worker.getBrain().hasMemoryValue(SECONDARY_JOB_SITE);
    }
  }
}
