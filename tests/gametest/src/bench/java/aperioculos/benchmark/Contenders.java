package aperioculos.benchmark;

import aperioculos.gametest.timing.Contender;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.minecraft.server.MinecraftServer;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.EventBus;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.ModList;
import net.minecraftforge.fml.util.ObfuscationReflectionHelper;

/** Switches the mods that are installed on and off in a running server. */
final class Contenders {
  static final String NOTHING = "nothing";
  static final String CONTROL = "control";
  static final String PLAIN = "plain";
  static final String LISTENING = "listening";
  static final String PREDECESSOR = "predecessor";

  /** Version 1.0 loads beside ours only if it is built with this id, and in another package. */
  private static final String PREDECESSOR_ID = "aperioculos_v1";

  private static List<Contender> installed;

  private Contenders() {}

  /** The first call switches them all off. */
  static List<Contender> installed(MinecraftServer server) {
    if (installed == null) {
      installed = new ArrayList<>(List.of(Contender.nothing(NOTHING), Contender.nothing(CONTROL)));
      if (ModList.get().isLoaded("aperioculos")) {
        installed.addAll(new Ours(server).contenders());
      }
      ModList.get()
          .getModObjectById(PREDECESSOR_ID)
          .map(Contenders::predecessor)
          .ifPresent(installed::add);
    }
    return installed;
  }

  /** All that it does in a tick, it does in listeners. */
  private static Contender predecessor(Object mod) {
    var bus = (EventBus) MinecraftForge.EVENT_BUS;
    Map<Object, ?> listeners =
        ObfuscationReflectionHelper.getPrivateValue(EventBus.class, bus, "listeners");
    List<Object> own =
        listeners.keySet().stream()
            .filter(listener -> listener.getClass().getModule() == mod.getClass().getModule())
            .toList();
    own.forEach(bus::unregister);
    return new Contender(
        PREDECESSOR, () -> own.forEach(bus::register), () -> own.forEach(bus::unregister));
  }

  /** Off, it is as between two servers: each hook is still called, and finds nothing to tell. */
  public static final class Ours {
    /** In the small load, nobody may be near a player for a whole turn. */
    private static final int MAX_SILENT_TURNS = 10;

    private final MinecraftServer server;
    private int silentTurns;

    Ours(MinecraftServer server) {
      this.server = server;
      stop();
    }

    List<Contender> contenders() {
      return List.of(
          new Contender(PLAIN, this::start, this::stopAsleep),
          new Contender(LISTENING, this::startListening, this::stopListening));
    }

    private void start() {
      PerceptionRuntime.get().serverStarting(server);
      server.getAllLevels().forEach(PerceptionRuntime.get().server()::load);
    }

    private void stop() {
      PerceptionRuntime.get().serverStopped();
    }

    private void stopAsleep() {
      if (PerceptionRuntime.get().server().demand().isAwake()) {
        throw new IllegalStateException(
            "Another mod wants perception, so this is no plain install");
      }
      stop();
    }

    private void startListening() {
      MinecraftForge.EVENT_BUS.register(this);
      start();
      silentTurns++;
    }

    private void stopListening() {
      stop();
      MinecraftForge.EVENT_BUS.unregister(this);
      if (silentTurns > MAX_SILENT_TURNS) {
        throw new IllegalStateException(silentTurns + " turns passed without an event");
      }
    }

    @SubscribeEvent
    public void spotted(TargetSpottedEvent event) {
      silentTurns = 0;
    }

    @SubscribeEvent
    public void heard(VibrationPerceivedEvent event) {
      silentTurns = 0;
    }

    @SubscribeEvent
    public void awarenessChanged(AwarenessEvent event) {
      silentTurns = 0;
    }
  }
}
