package aperioculos.benchmark;

import aperioculos.gametest.timing.Comparison;
import aperioculos.gametest.timing.Contender;
import aperioculos.gametest.timing.Measure;
import aperioculos.gametest.timing.Results;
import com.mojang.logging.LogUtils;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import org.slf4j.Logger;

/** One load, from waiting for its chunks to the lines that it logs. */
final class LoadRun {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final int WARM_UP_ROUNDS = Integer.getInteger("bench.warmUpRounds", 10);
  private static final String WANTED = System.getProperty("bench.contenders", ".*");
  private static final boolean IS_PROFILED = Boolean.getBoolean("bench.profile");
  private static final int NOON = 6000;

  private final String name;
  private final int rounds;
  private final Ground ground;
  private final List<Contender> contenders;
  private Load load;
  @Nullable private Comparison comparison;
  @Nullable private NoticingProfile profile;

  LoadRun(MinecraftServer server, String name, int rounds) {
    this.name = name;
    this.rounds = rounds;
    ground = new Ground(server.overworld());
    contenders =
        Contenders.installed(server).stream()
            .filter(one -> one.name().equals(Contenders.NOTHING) || one.name().matches(WANTED))
            .filter(one -> !name.equals("lines") || !one.name().equals(Contenders.LISTENING))
            .toList();
  }

  void tickStarts() {
    if (profile != null) {
      profile.measuring(comparison.measured());
    }
  }

  /** At the end of each tick. Returns whether it is over. */
  boolean advance() {
    if (comparison == null && ground.isReady()) {
      ground.clear();
      ground.level.setDayTime(NOON);
      load = Load.named(name, ground);
      comparison =
          new Comparison(ground.level.getServer(), contenders, load, WARM_UP_ROUNDS, rounds);
      profile = IS_PROFILED ? new NoticingProfile() : null;
    }
    if (profile != null) {
      profile.measuring(null);
    }
    if (comparison == null || !comparison.isDone()) {
      return false;
    }
    log(load.finish());
    report(comparison.results());
    if (profile != null) {
      reportNoticing();
    }
    ground.clear();
    return true;
  }

  private void report(Results results) {
    Contender nothing = contenders.get(0);
    log(results.describe(nothing));
    contenders.stream().skip(1).forEach(one -> log(results.describeAdded(one, nothing)));
    for (Contender ours : named(Contenders.PLAIN + "|" + Contenders.LISTENING)) {
      if (load instanceof Lines) {
        log(
            "the game's call over ours: "
                + results
                    .cost(nothing, Measure.SCRIPT)
                    .ratioTo(results.cost(ours, Measure.SCRIPT)));
      }
      for (Contender theirs :
          load instanceof Walkers ? named(Contenders.PREDECESSOR) : List.<Contender>of()) {
        for (Measure measure : List.of(Measure.CLOCK, Measure.THREAD, Measure.WORKING)) {
          log(
              "predecessor over %s, %s: %s"
                  .formatted(
                      ours.name(),
                      measure,
                      results
                          .added(theirs, nothing, measure)
                          .ratioTo(results.added(ours, nothing, measure))));
        }
      }
    }
  }

  private void reportNoticing() {
    profile.finish();
    contenders.forEach(one -> log(profile.describe(one)));
    for (Contender ours : named(Contenders.PLAIN)) {
      log(
          "noticing without the mod over with it: "
              + profile.noticing(contenders.get(0)).ratioTo(profile.noticing(ours)));
    }
  }

  private List<Contender> named(String pattern) {
    return contenders.stream().filter(one -> one.name().matches(pattern)).toList();
  }

  private void log(String line) {
    LOGGER.info("Benchmark {} | {}", name, line);
  }
}
