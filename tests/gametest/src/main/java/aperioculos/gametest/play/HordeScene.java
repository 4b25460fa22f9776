package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.SeededMobs;
import com.mojang.logging.LogUtils;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.pathfinder.Path;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;
import org.slf4j.Logger;

/**
 * A noise among 100 zombies, 10 to 60 blocks off, between low walls. In the control a player
 * appears at the spot, and those within 35 blocks find and chase him. Their paths may be as long as
 * the noise's range.
 */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class HordeScene {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final int ZOMBIES = 100;
  private static final int RANGE = 64;
  private static final int ROUNDS = Math.min(30, Integer.getInteger("scenes.trials", 30));
  private static final int WATCHED_TICKS = 100;

  private final GameTestHelper test;
  private final List<Plot> plots;
  private final Plot plot;
  private final ScriptedPlayer player;
  private final TickClock clock = new TickClock();
  private final Map<Stealth, List<Round>> rounds = new EnumMap<>(Stealth.class);

  private HordeScene(GameTestHelper test) {
    this.test = test;
    test.setDayTime(Scene.MIDNIGHT);
    plots = Plot.grid(test.getLevel(), Plot.COLUMNS * Plot.COLUMNS);
    plot = plots.get(Plot.COLUMNS + 1);
    player = new ScriptedPlayer(test.getLevel(), "Bait");
    for (int x = -54; x <= 54; x += 12) {
      for (int z = -54; z <= 54; z += 12) {
        plot.fill(x - 2, 0, z, x + 2, 0, z, Blocks.COBBLESTONE_WALL);
      }
    }
  }

  @GameTest(template = Arena.TEMPLATE, batch = "scene_horde", timeoutTicks = Scene.TIMEOUT)
  public static void aLoudNoiseDrawsAHordeWithNoSpike(GameTestHelper test) {
    var scene = new HordeScene(test);
    GameTestSequence steps =
        test.startSequence()
            .thenWaitUntil(
                () -> test.assertTrue(scene.plots.stream().allMatch(Plot::isReady), "Loading"));
    for (int seed = 0; seed < ROUNDS; seed++) {
      for (Stealth stealth : Stealth.values()) {
        Round round = scene.new Round(stealth, seed);
        steps
            .thenExecute(round::prepare)
            .thenExecuteAfter(10, round::begin)
            .thenIdle(1)
            .thenExecuteFor(WATCHED_TICKS, round::watch)
            .thenExecute(round::end);
      }
    }
    steps.thenExecute(scene::judge).thenSucceed();
  }

  private void judge() {
    player.leave();
    plot.clear();
    for (Stealth stealth : Stealth.values()) {
      LOGGER.info(
          "Scene horde | stealth {} | medians: {} set out, {} paths in the worst tick, {} in all,"
              + " {} ms in the worst tick, {} ms in all",
          stealth,
          median(stealth, round -> round.setOut),
          median(stealth, round -> round.mostPaths),
          median(stealth, round -> round.allPaths),
          "%.1f".formatted(median(stealth, round -> round.worstMillis)),
          "%.0f".formatted(median(stealth, round -> round.allMillis)));
    }
    long fewest = rounds.get(Stealth.ON).stream().mapToLong(round -> round.setOut).min().orElse(0);
    test.assertTrue(fewest >= 90, "Expected 90 to set out, but in one round " + fewest + " did");
    test.assertTrue(
        median(Stealth.ON, round -> round.mostPaths)
            <= median(Stealth.OFF, round -> round.mostPaths),
        "Expected no more paths in a tick than in the plain game's chase");
  }

  private double median(Stealth stealth, ToDoubleFunction<Round> figure) {
    return Figures.median(rounds.get(stealth).stream().map(figure::applyAsDouble).toList());
  }

  private final class Round {
    private final Stealth stealth;
    private final SplittableRandom random;
    private final Vec3 spot = plot.at(0.5, 0.5);
    private final Map<Mob, Double> distances = new HashMap<>();
    private final Map<Mob, Path> paths = new HashMap<>();
    private long setOut;
    private int mostPaths;
    private int allPaths;
    private double worstMillis;
    private double allMillis;

    Round(Stealth stealth, int seed) {
      this.stealth = stealth;
      random = new SplittableRandom(seed);
    }

    void prepare() {
      stealth.apply(test);
      player.entity().setGameMode(GameType.CREATIVE);
      player.startAt(stealth == Stealth.ON ? plot.at(0, 140) : spot);
      player.tick();
      while (distances.size() < ZOMBIES) {
        Vec3 place = spot.add(random.nextInt(-60, 61), 0, random.nextInt(-60, 61));
        double distance = place.distanceTo(spot);
        if (distance >= 10
            && distance <= 60
            && plot.level().isEmptyBlock(BlockPos.containing(place))) {
          Mob zombie =
              SeededMobs.spawn(
                  plot.level(), EntityType.ZOMBIE, place, random.nextInt(360), random.nextLong());
          if (stealth == Stealth.OFF) {
            zombie.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(RANGE);
          }
          distances.put(zombie, distance);
        }
      }
    }

    void begin() {
      distances.replaceAll((zombie, old) -> zombie.position().distanceTo(spot));
      distances.keySet().forEach(zombie -> paths.put(zombie, zombie.getNavigation().getPath()));
      player.entity().setGameMode(GameType.SURVIVAL);
      if (stealth == Stealth.ON) {
        TerrainScenes.bang(plot, spot, RANGE);
      }
      clock.restart();
    }

    void watch() {
      double millis = clock.readMillis();
      worstMillis = Math.max(worstMillis, millis);
      allMillis += millis;
      int fresh = 0;
      for (Mob zombie : distances.keySet()) {
        Path path = zombie.getNavigation().getPath();
        fresh += path != paths.put(zombie, path) && path != null ? 1 : 0;
      }
      mostPaths = Math.max(mostPaths, fresh);
      allPaths += fresh;
      player.tick();
      clock.restart();
    }

    void end() {
      setOut =
          distances.keySet().stream()
              .filter(zombie -> !Observe.isIdle(zombie))
              .filter(zombie -> Observe.isWithin(zombie, distances.get(zombie) - 2, spot))
              .count();
      distances.keySet().forEach(Mob::discard);
      distances.clear();
      paths.clear();
      rounds.computeIfAbsent(stealth, key -> new ArrayList<>()).add(this);
    }
  }
}
