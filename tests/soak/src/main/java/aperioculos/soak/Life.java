package aperioculos.soak;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.EngineConfigReader;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.eventbus.api.Event;

/** One server from its start to its stop, under churn and audited now and then. */
final class Life {
  private static final int AUDIT_TICKS = 10 * ConfigChurn.COMMON_SCAN_TICKS;

  private static final int SLOW_WORKER_TICKS = 300;

  private final Dice dice;
  private final TestServer server;
  private final ConfigChurn config;
  private final List<Scene> scenes;
  private final List<TerrainChurn> terrains;
  private final EntityChurn entities;
  private List<Audit> audits = List.of();
  private int panics;

  Life(Dice dice, TestServer server, ConfigChurn config) {
    this.dice = dice;
    this.server = server;
    this.config = config;
    scenes = List.of(server.overworld(), server.nether());
    terrains = scenes.stream().map(scene -> new TerrainChurn(dice, scene)).toList();
    entities = new EntityChurn(dice, server);
    server.listen(TickEvent.LevelTickEvent.class, this::levelTicks);
    server.listen(VanillaGameEvent.class, this::witness);
    server.listen(TargetSpottedEvent.class, this::witness);
    server.listen(VibrationPerceivedEvent.class, this::witness);
  }

  /** The nether ticks while the overworld's perception runs. */
  private void levelTicks(TickEvent.LevelTickEvent event) {

    if (event.phase == TickEvent.Phase.START
        && event.level == server.nether().level()
        && !isNearAudit(server)
        && dice.oneIn(4)) {
      terrains.get(0).step();
      entities.step(scenes.get(0));
      dice.count("changes during a level's perception", 1);
    }
  }

  /** In these two ticks, nothing may happen after a level's own tick. */
  static boolean isNearAudit(TestServer server) {
    return (server.minecraft().getTickCount() + 1) % AUDIT_TICKS <= 1;
  }

  /** So many ticks from now, or a few more. */
  static int endingAwayFromAudit(TestServer server, int ticks) {
    int end = server.minecraft().getTickCount() + ticks;
    return (end + 3) % AUDIT_TICKS <= 6 ? ticks + 7 : ticks;
  }

  private void witness(Event event) {
    for (Audit audit : audits) {
      audit.witness(event);
    }
  }

  void tick() throws Exception {
    if ((server.minecraft().getTickCount() + 1) % AUDIT_TICKS == 0) {
      audits = scenes.stream().map(scene -> new Audit(dice, scene.level())).toList();
    }
    config.step(server);
    terrains.forEach(TerrainChurn::step);
    entities.step(dice.pick(scenes));
    if (dice.oneIn(SLOW_WORKER_TICKS)) {
      Native.armFault(Wire.Faults.SLOW_TICK);
      dice.count("slow ticks", 1);
    }
    server.tick();
    if (!audits.isEmpty() && config.isSettled()) {
      byte[] text = config.inForce().getBytes(StandardCharsets.UTF_8);
      Settings settings = new EngineConfigReader(ConfigNames::known).read(text, warning -> {});
      for (Audit audit : audits) {
        audit.check(settings);
      }
    }
    audits = List.of();
  }

  /** Has the engine panic in a question. */
  void panic() {
    LevelPerception perception = LevelPerception.of(dice.pick(scenes).level());
    perception.ask(LevelBackend::stats);
    System.err.println("The next panic is on purpose.");
    // The log keeps the error, and its stack trace on the screen would look like a failure.
    PrintStream screen = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      Native.armFault(Wire.Faults.ENTRY);
      perception.ask(LevelBackend::stats);
    } finally {
      System.setErr(screen);
    }
    dice.count("panics", 1);
    panics++;
  }

  /** Ends the churn. Returns the levels, which nothing may hold once the server has stopped. */
  List<WeakReference<ServerLevel>> end() {
    List<String> errors = server.log().stream().filter(line -> line.startsWith("ERROR")).toList();
    if (errors.size() != panics || PerceptionRuntime.get().config().whyReduced() != null) {
      throw new AssertionError(panics + " panics were asked for, and the log has " + errors);
    }
    if (scenes.stream().anyMatch(scene -> scene.forcedChunkLoads() > 0)) {
      throw new AssertionError("A chunk was loaded by looking at it");
    }
    return scenes.stream().map(scene -> new WeakReference<>(scene.level())).toList();
  }
}
