package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import aperioculos.gametest.world.Plot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;

/** What is built, how it is played, and what must hold of each mob's figures with stealth on. */
final class Scene {
  /** The server does not sleep, and a scene is hundreds of trials. */
  static final int TIMEOUT = 2_000_000;

  static final int NOON = 6000;
  static final int MIDNIGHT = 18_000;

  final String name;
  final List<Consumer<Trial>> scripts = new ArrayList<>();
  final Map<String, Predicate<Figures>> expectations = new LinkedHashMap<>();
  Consumer<Plot> building = plot -> {};
  int timeOfDay = MIDNIGHT;
  int trials = 30;
  boolean hasControl = true;
  boolean isAlone;
  List<EntityType<? extends Mob>> types =
      List.of(
          EntityType.ZOMBIE,
          EntityType.SKELETON,
          EntityType.PILLAGER,
          EntityType.CREEPER,
          EntityType.SPIDER,
          EntityType.PIGLIN,
          ModdedMonster.TYPE.get());

  Scene(String name) {
    this.name = name;
  }

  /** A test in a batch of its own, for those that run only when a system property asks. */
  static TestFunction generate(String name, Consumer<GameTestHelper> body) {
    String template = GameTestMod.ID + ":" + Arena.TEMPLATE;
    return new TestFunction(name, name, template, TIMEOUT, 0, true, body);
  }

  Scene on(Consumer<Plot> built) {
    building = built;
    return this;
  }

  Scene atNoon() {
    timeOfDay = NOON;
    return this;
  }

  Scene with(List<EntityType<? extends Mob>> mobs) {
    types = mobs;
    return this;
  }

  Scene trials(int count) {
    trials = count;
    return this;
  }

  /** One trial at a time, on a plot with others all round it. */
  Scene alone() {
    isAlone = true;
    return this;
  }

  Scene withoutControl() {
    hasControl = false;
    return this;
  }

  /** Each script gets the same seeds, and names its own events. */
  Scene play(Consumer<Trial> script) {
    scripts.add(script);
    return this;
  }

  Scene expect(String wording, Predicate<Figures> holds) {
    expectations.put(wording, holds);
    return this;
  }

  Scene atLeast(int inTen, String event) {
    return expect(
        "'%s' in %d of 10".formatted(event, inTen),
        figures -> figures.share(event) >= inTen / 10.0);
  }

  Scene atLeast(int inTen, String event, int ticks) {
    return expect(
        "'%s' within %d ticks in %d of 10".formatted(event, ticks, inTen),
        figures -> figures.share(event, ticks) >= inTen / 10.0);
  }

  Scene atMost(int inTen, String event) {
    return expect(
        "'%s' in at most %d of 10".formatted(event, inTen),
        figures -> figures.share(event) <= inTen / 10.0);
  }

  void run(GameTestHelper test) {
    new SceneRun(test, this).start();
  }
}
