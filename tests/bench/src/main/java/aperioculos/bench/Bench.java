package aperioculos.bench;

import aperioculos.host.fixture.Game;
import aperioculos.host.world.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * {@code Bench TERRAIN RAYS table|json FIGURE}: the finished jar against a baseline in plain Java.
 */
public final class Bench {
  /** The loads need a server each, so they take turns this often. */
  private static final int PASSES = 3;

  private static final long WARM_UP_NANOS = 4_000_000_000L;

  private Bench() {}

  public static void main(String[] arguments) throws IOException {
    List<Figure> figures = Figure.select(arguments[3]);
    Game.launch();
    Terrain terrain = Terrain.read(Path.of(arguments[0]));
    var rays = new RayBenchmark(Path.of(arguments[1]));
    // Its profiles are for mobs that no load has, and the host would warn of their names.
    String stealth = Files.readString(Path.of("config/stealth.toml")).split("\\[\\[profile")[0];
    var samples = new Samples();
    for (int pass = 1; pass <= PASSES; pass++) {
      System.err.println("Pass " + pass + " of " + PASSES);
      if (figures.stream().anyMatch(Figure::isOfRays)) {
        rays.run(terrain, samples);
      }
      for (Load load : Load.SPREAD) {
        if (figures.stream().anyMatch(figure -> figure.loads.contains(load))) {
          compare(terrain, load, stealth, WARM_UP_NANOS / pass, samples);
        }
      }
      if (figures.contains(Figure.PILE_VS_SPREAD)) {
        for (Load load : List.of(Load.HUGE, Load.PILE)) {
          try (var server = new BenchServer(terrain, load)) {
            add(samples, load + " stealth", server.runMod(stealth).run());
          }
        }
      }
    }
    boolean isJson = arguments[2].equals("json");
    System.out.print(isJson ? Report.json(figures, samples) : Report.table(figures, samples));
  }

  private static void compare(
      Terrain terrain, Load load, String stealth, long warmUpNanos, Samples samples) {
    try (var server = new BenchServer(terrain, load)) {
      long warmAt = System.nanoTime() + warmUpNanos;
      while (System.nanoTime() < warmAt) {
        round(server, load, stealth, new Samples());
      }
      for (int round = 0; round < load.rounds; round++) {
        round(server, load, stealth, samples);
      }
    }
  }

  static void round(BenchServer server, Load load, String stealth, Samples samples) {
    BenchServer.Run java = server.runBaseline();
    BenchServer.Run bare = server.runWithoutPerception();
    BenchServer.ModRun mod = server.runMod(threads(2));
    EventCounts.Totals events = mod.run().events();
    if (!events.equals(java.events())) {
      throw new IllegalStateException(
          load + ": the mod posted " + events + ", Java " + java.events());
    }
    add(samples, load + " bare", bare);
    add(samples, load + " java", java);
    add(samples, load + " mod", mod.run());
    samples.add(load + " scan", mod.scanNanos() / 1000.0);
    samples.add(load + " rays", mod.rays());
    samples.add(load + " cold", mod.coldMicros());
    samples.add(load + " sections", mod.sections());
    samples.add(load + " section bytes", (double) mod.mirrorBytes() / mod.sections());
    samples.add(
        load + " garbage",
        (double) (mod.run().bytes() - bare.bytes() - events.bytes()) / BenchServer.TICKS);
    if (load == Load.CROWD) {
      add(samples, load + " stealth", server.runMod(stealth).run());
      add(samples, load + " unwanted", server.runModUnwanted(threads(2)));
    } else if (load == Load.HUGE) {
      samples.add(load + " one thread scan", server.scanNanosAlone(threads(1)));
      samples.add(load + " two threads scan", server.scanNanosAlone(threads(2)));
    }
  }

  private static void add(Samples samples, String name, BenchServer.Run run) {
    samples.add(name, run.micros());
    samples.add(name + " server cpu", run.serverCpuMicros());
    samples.add(name + " worker cpu", run.workerCpuMicros());
    samples.add(name + " spotted", run.events().spotted());
    samples.add(name + " heard", run.events().heard());
    samples.add(name + " changes", run.events().changes());
  }

  private static String threads(int count) {
    return "[performance]\nthreads = " + count + "\n";
  }
}
