package aperioculos.gametest.play;

import aperioculos.gametest.InstinctsConfig;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;
import net.minecraftforge.eventbus.EventBus;
import net.minecraftforge.eventbus.ListenerList;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventListenerHelper;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventListener;
import net.minecraftforge.fml.ModList;
import net.minecraftforge.fml.util.ObfuscationReflectionHelper;

/**
 * Takes the listeners that Instincts runs in a tick off the bus, and puts them back. Aperi Oculos
 * makes no event that lacks a listener, so the making of them counts as Instincts' cost too.
 */
final class InstinctsListeners {
  private static final List<Class<?>> EVENTS =
      List.of(
          TickEvent.ServerTickEvent.class,
          EntityJoinLevelEvent.class,
          LivingChangeTargetEvent.class,
          TargetSpottedEvent.class,
          VibrationPerceivedEvent.class,
          AwarenessEvent.class);

  private final int busId = ofTheBus("busID");
  private final Map<ListenerList, IEventListener> listeners = new HashMap<>();
  private final PerceptSink poster =
      ObfuscationReflectionHelper.getPrivateValue(
          PerceptionRuntime.class, PerceptionRuntime.get(), "events");

  InstinctsListeners() {
    Module mod =
        ModList.get().getModObjectById(InstinctsConfig.MOD_ID).orElseThrow().getClass().getModule();
    Map<Object, List<IEventListener>> byOwner = ofTheBus("listeners");
    List<IEventListener> own =
        byOwner.keySet().stream()
            .filter(owner -> owner.getClass().getModule() == mod)
            .flatMap(owner -> byOwner.get(owner).stream())
            .toList();
    for (Class<?> event : EVENTS) {
      ListenerList list = EventListenerHelper.getListenerList(event);
      listeners.put(
          list, Stream.of(list.getListeners(busId)).filter(own::contains).findAny().orElseThrow());
    }
  }

  /** Not as the lowest: Instincts' tick, paths and all, would come after the clock has stopped. */
  void add() {
    listeners.forEach((list, listener) -> list.register(busId, EventPriority.LOW, listener));
  }

  /** Tells Instincts alone, whether it is on the bus or not. */
  void tell(Event event) {
    listeners.get(event.getListenerList()).invoke(event);
  }

  void remove() {
    listeners.forEach((list, listener) -> list.unregister(busId, listener));
    // Until then it takes a listener that it has once found to be there still.
    poster.serverStopped();
    if (poster.wants(PerceptKind.SPOTTED) || poster.wants(PerceptKind.HEARD)) {
      throw new IllegalStateException("Another mod listens, and would pay for Instincts' events");
    }
  }

  private static <T> T ofTheBus(String field) {
    return ObfuscationReflectionHelper.getPrivateValue(
        EventBus.class, (EventBus) MinecraftForge.EVENT_BUS, field);
  }
}
