package aperioculos.gametest;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.GameSearch;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.behavior.BehaviorControl;
import net.minecraft.world.entity.ai.behavior.PoiCompetitorScan;
import net.minecraft.world.entity.ai.behavior.SetLookAndInteract;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.sensing.SecondaryPoiSensor;
import net.minecraft.world.entity.npc.Villager;
import net.minecraft.world.entity.npc.VillagerProfession;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.fml.util.ObfuscationReflectionHelper;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/**
 * Runs each search twice from the same memories, with the mod and then with the game's code alone,
 * among villagers with their own AI who keep being given each other's job sites.
 */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class SkippedSearchTests {
  private static final int VILLAGERS = 24;
  private static final int TICKS = 800;
  private static final int PASSES_PER_TICK = 10;
  private static final int LAST = Arena.WIDTH - 1;
  private static final List<Block> JOB_SITES =
      List.of(Blocks.COMPOSTER, Blocks.LECTERN, Blocks.LOOM);
  private static final List<VillagerProfession> PROFESSIONS =
      List.of(VillagerProfession.FARMER, VillagerProfession.LIBRARIAN, VillagerProfession.SHEPHERD);

  private final Random random = new Random(1);
  private final Arena arena;
  private final List<Worker> workers = new ArrayList<>();
  private final List<Villager> villagers = new ArrayList<>();
  private final Map<GameSearch, Long> needless = new EnumMap<>(GameSearch.class);
  private final Map<GameSearch, Long> fruitful = new EnumMap<>(GameSearch.class);
  private LivingEntity player;

  private SkippedSearchTests(Arena arena) {
    this.arena = arena;
  }

  @GameTest(template = Arena.TEMPLATE, batch = "searches", timeoutTicks = Arena.TIMEOUT)
  public static void aHundredThousandOfEachEqualTheGames(GameTestHelper test) {
    var searches = new SkippedSearchTests(Arena.open(test, Arena.DEFAULTS));
    searches
        .arena
        .whenReady()
        .thenExecute(searches::populate)
        .thenExecuteFor(TICKS, searches::changeAndSearch)
        .thenExecute(searches::conclude)
        .thenSucceed();
  }

  private void populate() {
    arena.fill(0, Arena.GROUND, 0, LAST, Arena.GROUND + 2, LAST, Blocks.GLASS);
    arena.fill(1, Arena.GROUND, 1, LAST - 1, Arena.GROUND + 2, LAST - 1, Blocks.AIR);
    player = arena.join(2).player();
    for (int i = 0; i < VILLAGERS; i++) {
      Villager villager = arena.spawn(EntityType.VILLAGER, 2);
      villager.setPos(arena.test.absoluteVec(anywhere()));
      villager.setInvulnerable(true);
      // With experience it keeps its profession when it loses its job site.
      villager.setVillagerXp(1 + random.nextInt(3));
      villager.setVillagerData(
          villager.getVillagerData().setProfession(PROFESSIONS.get(i % PROFESSIONS.size())));
      villager.refreshBrain(arena.level);
      arena.level.setBlockAndUpdate(
          site(i).pos(), JOB_SITES.get(i % JOB_SITES.size()).defaultBlockState());
      villagers.add(villager);
      workers.add(new Worker(villager));
    }
  }

  private GlobalPos site(int index) {
    var pos = new BlockPos(2 + index % 6 * 4, Arena.GROUND - 1, 3 + index / 6 * 5);
    return GlobalPos.of(arena.level.dimension(), arena.test.absolutePos(pos));
  }

  private Vec3 anywhere() {
    return new Vec3(random.nextDouble(2, LAST - 1), Arena.GROUND, random.nextDouble(2, LAST - 1));
  }

  private void changeAndSearch() {
    for (int pass = 0; pass < PASSES_PER_TICK; pass++) {
      player.setPos(arena.test.absoluteVec(anywhere()));
      if (random.nextInt(PASSES_PER_TICK) == 0) {
        changeBlocks();
        changeJobSites();
      }
      workers.forEach(Worker::search);
    }
  }

  /** Farmland for farmers to find, and stone to hide the player. */
  private void changeBlocks() {
    BlockPos pos = BlockPos.containing(anywhere());
    arena.test.setBlock(pos.above(), random.nextInt(8) == 0 ? Blocks.STONE : Blocks.AIR);
    arena.test.setBlock(pos.below(2), random.nextBoolean() ? Blocks.FARMLAND : Blocks.STONE);
  }

  /** The jobless get their own sites back, and one gets another's. */
  private void changeJobSites() {
    for (int i = 0; i < VILLAGERS; i++) {
      Brain<?> brain = villagers.get(i).getBrain();
      if (!brain.hasMemoryValue(MemoryModuleType.JOB_SITE)) {
        brain.setMemory(MemoryModuleType.JOB_SITE, site(i));
      }
    }
    Villager rival = villagers.get(random.nextInt(VILLAGERS));
    rival.getBrain().setMemory(MemoryModuleType.JOB_SITE, site(random.nextInt(VILLAGERS)));
    // As when it takes up a profession: the game copies the brain.
    if (random.nextBoolean()) {
      rival.refreshBrain(arena.level);
    }
  }

  /** The mod goes first: putting memories back tells it that they have changed. */
  private <T> void compare(
      GameSearch search, List<Villager> affected, MemoryModuleType<T> memory, BooleanSupplier run) {
    List<Optional<T>> before = recall(affected, memory);
    long needlessBefore = search.needless();
    List<Object> ours = List.of(run.getAsBoolean(), recall(affected, memory));
    needless.merge(search, search.needless() - needlessBefore, Long::sum);
    arena.check(search.isUntouched(), search + " to pass its audits");
    for (int i = 0; i < affected.size(); i++) {
      if (!affected.get(i).getBrain().getMemory(memory).equals(before.get(i))) {
        affected.get(i).getBrain().setMemory(memory, before.get(i));
      }
    }
    standDown(search, "for the comparison");
    List<Object> games = List.of(run.getAsBoolean(), recall(affected, memory));
    standDown(search, null);
    if (!ours.equals(games)) {
      arena.test.fail(search + " gave " + ours + ", and the game " + games);
    }
    boolean hasFound = games.get(0).equals(true) && !games.get(1).equals(before);
    fruitful.merge(search, hasFound ? 1L : 0, Long::sum);
  }

  private static <T> List<Optional<T>> recall(List<Villager> affected, MemoryModuleType<T> memory) {
    return affected.stream().map(villager -> villager.getBrain().getMemory(memory)).toList();
  }

  private static void standDown(GameSearch search, String why) {
    ObfuscationReflectionHelper.setPrivateValue(GameSearch.class, search, why, "whyStoodDown");
  }

  private void conclude() {
    LogUtils.getLogger()
        .info(
            "Of {} searches each, needless: {}; fruitful: {}",
            VILLAGERS * TICKS * PASSES_PER_TICK,
            needless,
            fruitful);
    for (GameSearch search : GameSearch.values()) {
      arena.check(needless.get(search) >= 100_000, search + " to be skipped 100,000 times");
      arena.check(fruitful.get(search) >= 100, search + " to find something often");
    }
    arena.fill(0, Arena.GROUND - 1, 0, LAST, Arena.GROUND + 2, LAST, Blocks.AIR);
  }

  /** One villager's searches, beside those of its own brain. */
  private final class Worker extends SecondaryPoiSensor {
    private final Villager villager;
    private final BehaviorControl<Villager> rivals = PoiCompetitorScan.create();
    private final BehaviorControl<LivingEntity> partners =
        SetLookAndInteract.create(EntityType.PLAYER, 4);

    Worker(Villager villager) {
      this.villager = villager;
    }

    void search() {
      long time = arena.level.getGameTime();
      compare(
          GameSearch.JOB_SITE_RIVALS,
          villagers,
          MemoryModuleType.JOB_SITE,
          () -> rivals.tryStart(arena.level, villager, time));
      villager.getBrain().eraseMemory(MemoryModuleType.INTERACTION_TARGET);
      compare(
          GameSearch.INTERACTION_PARTNERS,
          List.of(villager),
          MemoryModuleType.INTERACTION_TARGET,
          () -> partners.tryStart(arena.level, villager, time));
      villager.getBrain().setMemory(MemoryModuleType.SECONDARY_JOB_SITE, List.of(site(0)));
      compare(
          GameSearch.SECONDARY_JOB_SITES,
          List.of(villager),
          MemoryModuleType.SECONDARY_JOB_SITE,
          this::sense);
    }

    private boolean sense() {
      doTick(arena.level, villager);
      return villager.getBrain().hasMemoryValue(MemoryModuleType.SECONDARY_JOB_SITE);
    }
  }
}
