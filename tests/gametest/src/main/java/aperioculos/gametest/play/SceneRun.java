package aperioculos.gametest.play;

import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import com.mojang.logging.LogUtils;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import org.slf4j.Logger;

/** Plays a scene's trials side by side, with stealth on and then off, and judges the figures. */
final class SceneRun {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final int PLOTS = Plot.COLUMNS * Plot.COLUMNS;
  private static final int FIRST_SEED = Integer.getInteger("scenes.seed", 0);
  private static final String MOBS = System.getProperty("scenes.mobs", ".*");
  private static final boolean SKIPS_CONTROL = Boolean.getBoolean("scenes.skipControl");

  /** A void trial is played again with its seed raised by this. */
  private static final int RESEEDING = 1000;

  private static final int MAX_RESEEDINGS = 100;

  private record Order(EntityType<? extends Mob> type, Consumer<Trial> script, int seed) {}

  private record Series(EntityType<? extends Mob> type, Stealth stealth) {}

  private final GameTestHelper test;
  private final Scene scene;
  private final List<EntityType<? extends Mob>> types;
  private final List<Station> stations = new ArrayList<>();
  private final Deque<Order> orders = new ArrayDeque<>();
  private final Map<Series, Figures> figures = new HashMap<>();

  /** With the seed and tick of each case. */
  private final Map<String, List<String>> faults = new TreeMap<>();

  private Stealth stealth;

  SceneRun(GameTestHelper test, Scene scene) {
    this.test = test;
    this.scene = scene;
    List<EntityType<? extends Mob>> chosen =
        scene.types.stream().filter(type -> type.toShortString().matches(MOBS)).toList();
    types = chosen.isEmpty() ? scene.types : chosen;
  }

  void start() {
    test.setDayTime(scene.timeOfDay);
    List<Plot> plots = Plot.grid(test.getLevel(), PLOTS);
    int needed = Math.min(PLOTS, types.size() * scene.scripts.size() * trials());
    for (Plot plot :
        scene.isAlone ? List.of(plots.get(Plot.COLUMNS + 1)) : plots.subList(0, needed)) {
      stations.add(new Station(plot, stations.size()));
    }
    GameTestSequence steps =
        test.startSequence()
            .thenWaitUntil(
                () -> test.assertTrue(plots.stream().allMatch(Plot::isReady), "Loading"));
    boolean hasControl = scene.hasControl && !SKIPS_CONTROL;
    for (Stealth setting : hasControl ? List.of(Stealth.values()) : List.of(Stealth.ON)) {
      steps
          .thenExecute(() -> begin(setting))
          .thenWaitUntil(() -> test.assertTrue(!tick(), "Playing"));
    }
    steps.thenExecute(this::finish).thenSucceed();
  }

  private int trials() {
    return Math.min(scene.trials, Integer.getInteger("scenes.trials", Integer.MAX_VALUE));
  }

  private void begin(Stealth setting) {
    stealth = setting;
    setting.apply(test);
    for (int i = 0; i < trials(); i++) {
      for (EntityType<? extends Mob> type : types) {
        for (Consumer<Trial> script : scene.scripts) {
          orders.add(new Order(type, script, FIRST_SEED + i));
        }
      }
    }
  }

  /** Returns whether any trial is left. */
  private boolean tick() {
    stations.forEach(Station::tick);
    return !orders.isEmpty() || stations.stream().anyMatch(station -> station.trial != null);
  }

  private void finish() {
    stations.forEach(Station::close);
    List<String> failures = new ArrayList<>();
    for (EntityType<? extends Mob> type : types) {
      Figures on = figures.get(new Series(type, Stealth.ON));
      Figures off = figures.get(new Series(type, Stealth.OFF));
      LOGGER.info(
          "Scene {} | {} | {}{}",
          scene.name,
          type.toShortString(),
          on,
          off == null ? "" : " | control: " + off);
      scene.expectations.forEach(
          (wording, holds) -> {
            if (!holds.test(on)) {
              failures.add(type.toShortString() + ": expected " + wording);
            }
          });
    }
    faults.forEach((fault, cases) -> failures.add(fault + " " + cases));
    test.assertTrue(failures.isEmpty(), String.join("; ", failures));
  }

  /** A plot and its player, who play one trial after another. */
  private final class Station {
    private final Plot plot;
    private final ScriptedPlayer player;
    private boolean isBuilt;
    private Order order;
    private Conduct conduct;
    private Recording recording;
    @Nullable private Trial trial;

    Station(Plot plot, int number) {
      this.plot = plot;
      player = new ScriptedPlayer(plot.level(), "Player" + number);
      player.startAt(plot.at(0, 0));
      scene.building.accept(plot);
    }

    void tick() {
      isBuilt = isBuilt || plot.isReady();
      if (trial == null && isBuilt && !orders.isEmpty()) {
        order = orders.remove();
        trial = new Trial(plot, player, order.type, order.seed);
        conduct = new Conduct();
        recording = new Recording(trial);
        order.script.accept(trial);
      }
      if (trial == null) {
        player.tick();
      } else if (!trial.tick()) {
        endTrial();
      } else if (stealth == Stealth.ON) {
        conduct.watch(trial.mobs(), trial.players(), trial.ticks());
        recording.addFrame();
      }
    }

    private void endTrial() {
      String mob = order.type.toShortString();
      if (!trial.isVoid()) {
        figures
            .computeIfAbsent(new Series(order.type, stealth), key -> new Figures())
            .add(trial.times());
        recording.save(
            "%s-%s-%d-%d"
                .formatted(scene.name, mob, scene.scripts.indexOf(order.script), order.seed));
        conduct
            .faults()
            .forEach(
                (fault, tick) ->
                    faults
                        .computeIfAbsent(fault, key -> new ArrayList<>())
                        .add("seed " + order.seed + " tick " + tick));
      } else if (order.seed < FIRST_SEED + RESEEDING * MAX_RESEEDINGS) {
        orders.add(new Order(order.type, order.script, order.seed + RESEEDING));
      } else {
        faults.computeIfAbsent(mob + ": the premise never holds", key -> new ArrayList<>());
      }
      trial.end();
      trial = null;
    }

    void close() {
      player.leave();
      plot.clear();
    }
  }
}
