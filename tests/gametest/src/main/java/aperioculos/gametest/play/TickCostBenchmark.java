package aperioculos.gametest.play;

import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.timing.Comparison;
import aperioculos.gametest.timing.Contender;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import aperioculos.gametest.world.SeededMobs;
import com.mojang.logging.LogUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.fml.ModList;
import net.minecraftforge.gametest.GameTestHolder;
import org.slf4j.Logger;

/**
 * What Instincts adds to the tick of 1,000 hostile mobs and 20 roaming players. A second contender
 * without it is the control. It runs only when {@code scenes.benchmarkRounds} is set.
 */
@GameTestHolder(GameTestMod.ID)
public final class TickCostBenchmark implements Comparison.Script {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final int ROUNDS = Integer.getInteger("scenes.benchmarkRounds", 0);
  private static final int MOBS = 1000;
  private static final int PLAYERS = 20;
  private static final int WARM_UP_ROUNDS = 30;

  /** Mobs and players keep within a square of this width, which has a wall every few blocks. */
  private static final int WIDTH = 320;

  private static final int WALL_SPACING = 16;

  private final List<Plot> plots;
  private final Plot ground;
  private final List<EntityType<? extends Mob>> types = new Scene("benchmark").types;
  private final SplittableRandom random = new SplittableRandom(1);
  private final List<Mob> mobs = new ArrayList<>();
  private final List<ScriptedPlayer> players = new ArrayList<>();
  private final InstinctsSwitch instincts = new InstinctsSwitch();
  private final Object testMod = ModList.get().getModObjectById(GameTestMod.ID).orElseThrow();
  private final Contender without =
      new Contender("Without Instincts", () -> {}, () -> this.walkingWithout += countWalking());
  private final Contender control = Contender.nothing("The control");
  private final Contender with = new Contender("Instincts", instincts::putBack, this::switchOff);
  private Comparison comparison;
  private long investigating;
  private long fighting;
  private long walkingWith;
  private long walkingWithout;

  private TickCostBenchmark(GameTestHelper test) {
    test.setDayTime(Scene.MIDNIGHT);
    Stealth.ON.apply(test);
    // It listens to the same events as Instincts.
    MinecraftForge.EVENT_BUS.unregister(testMod);
    plots = Plot.grid(test.getLevel(), Plot.COLUMNS * Plot.COLUMNS);
    ground = plots.get(0);
  }

  @GameTestGenerator
  public static List<TestFunction> whenAsked() {
    return ROUNDS == 0 ? List.of() : List.of(Scene.generate("benchmark", TickCostBenchmark::run));
  }

  private static void run(GameTestHelper test) {
    new TickCostBenchmark(test).schedule(test);
  }

  private void schedule(GameTestHelper test) {
    test.startSequence()
        .thenWaitUntil(() -> test.assertTrue(plots.stream().allMatch(Plot::isReady), "Loading"))
        .thenExecute(this::populate)
        .thenWaitUntil(() -> test.assertTrue(comparison.isDone(), "Running"))
        .thenExecute(this::report)
        .thenExecute(this::close)
        .thenSucceed();
  }

  private void populate() {
    for (int x = 0; x < WIDTH; x += WALL_SPACING) {
      for (int z = 0; z < WIDTH; z += WALL_SPACING) {
        boolean runsEast = random.nextBoolean();
        ground.fill(x, 0, z, x + (runsEast ? 6 : 0), 2, z + (runsEast ? 0 : 6), Blocks.STONE);
      }
    }
    for (int i = 0; i < PLAYERS; i++) {
      var player = new ScriptedPlayer(ground.level(), "Roamer" + i);
      player.startAt(anywhere());
      player.hold(InteractionHand.OFF_HAND, i % 2 == 0 ? Items.TORCH : Items.SHIELD);
      players.add(player);
    }
    comparison =
        new Comparison(
            ground.level().getServer(),
            List.of(without, control, with),
            this,
            WARM_UP_ROUNDS,
            ROUNDS);
  }

  private Vec3 anywhere() {
    Vec3 place;
    do {
      place = ground.at(random.nextInt(WIDTH) + 0.5, random.nextInt(WIDTH) + 0.5);
    } while (!ground.level().noCollision(EntityType.SPIDER.getAABB(place.x, place.y, place.z)));
    return place;
  }

  /** Replaces the dead. */
  @Override
  public void beforeRound() {
    instincts.putBack();
    mobs.removeIf(mob -> !mob.isAlive());
    while (mobs.size() < MOBS) {
      EntityType<? extends Mob> type = types.get(random.nextInt(types.size()));
      mobs.add(
          SeededMobs.spawn(
              ground.level(), type, anywhere(), random.nextInt(360), random.nextLong()));
    }
    instincts.takeOut(mobs);
  }

  /** Each player changes his way and his gait about every five seconds. */
  @Override
  public void tickPlayers() {
    for (ScriptedPlayer player : players) {
      if (player.hasArrived() || random.nextInt(100) == 0) {
        player.go(Gait.values()[random.nextInt(Gait.values().length)], anywhere());
      }
      player.tick();
    }
  }

  /** As long as a mob takes to come to a stand. */
  @Override
  public int settlingTicks() {
    return 5;
  }

  /** The machine's speed drifts by a tenth within seconds, so turns are short. */
  @Override
  public int measuredTicks() {
    return 10;
  }

  private void switchOff() {
    if (comparison.measured() != null) {
      investigating += mobs.stream().filter(Observe::isInvestigating).count();
      fighting += mobs.stream().filter(mob -> Observe.target(mob) != null).count();
    }
    walkingWith += countWalking();
    instincts.takeOut(mobs);
  }

  private long countWalking() {
    return comparison.measured() == null
        ? 0
        : mobs.stream().filter(mob -> mob.getNavigation().isInProgress()).count();
  }

  private void report() {
    LOGGER.info("Scene benchmark | {}", comparison.results().describe(without));
    for (Contender contender : List.of(control, with)) {
      LOGGER.info("Scene benchmark | {}", comparison.results().describeAdded(contender, without));
    }
    LOGGER.info(
        "Scene benchmark | {} mobs investigate and {} fight; {} walk, and {} without Instincts",
        investigating / ROUNDS,
        fighting / ROUNDS,
        walkingWith / ROUNDS,
        walkingWithout / ROUNDS);
  }

  private void close() {
    instincts.putBack();
    MinecraftForge.EVENT_BUS.register(testMod);
    mobs.forEach(Mob::discard);
    players.forEach(ScriptedPlayer::leave);
    plots.forEach(Plot::clear);
  }
}
