package io.github.Sorcery_Dynasties.aperioculos.forge;

import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.IEventListener;

/** Posts on Forge's bus so that a listener that throws costs nobody else anything. */
public final class GuardedBus {
  private GuardedBus() {}

  public static void post(Event event) {
    MinecraftForge.EVENT_BUS.post(event, GuardedBus::invoke);
  }

  /** Caught inside the bus, which would log every repeat and skip the later listeners. */
  private static void invoke(IEventListener listener, Event event) {
    try {
      listener.invoke(event);
    } catch (Throwable thrown) {
      ModErrors.report(
          thrown,
          listener,
          "in its listener of " + event.getClass().getSimpleName() + "; the others are served");
    }
  }
}
