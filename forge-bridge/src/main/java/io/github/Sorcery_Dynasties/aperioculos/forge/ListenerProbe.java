package io.github.Sorcery_Dynasties.aperioculos.forge;

import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import java.util.Arrays;
import java.util.stream.Stream;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.IEventBusInvokeDispatcher;

/** Finds out which of our events have a listener. The bus has no public list of them. */
final class ListenerProbe {
  /** A listener may leave again, and then its events are made in vain. */
  private final boolean[] found = new boolean[PerceptKind.values().length];

  /** These go through the bus to a dispatcher that calls no listener. */
  private final Event[] samples;

  private final IEventBusInvokeDispatcher[] finders;

  ListenerProbe() {
    samples = Stream.of(PerceptKind.values()).map(ListenerProbe::sample).toArray(Event[]::new);
    finders = new IEventBusInvokeDispatcher[found.length];
    Arrays.setAll(finders, kind -> (listener, event) -> found[kind] = true);
  }

  /** Any thread may ask. */
  boolean hasListener(PerceptKind kind) {
    int index = kind.ordinal();
    if (!found[index]) {
      MinecraftForge.EVENT_BUS.post(samples[index], finders[index]);
    }
    return found[index];
  }

  void reset() {
    Arrays.fill(found, false);
  }

  private static Event sample(PerceptKind kind) {
    return switch (kind) {
      case SPOTTED -> new TargetSpottedEvent(null, null);
      case HEARD -> new VibrationPerceivedEvent(null, null, null, 0, 0, null, 0, null, 0, null);
      case SIGHT_GAINED -> new SightGainedEvent(null, null);
      case SIGHT_LOST -> new SightLostEvent(null, null);
      case ALERT_LEVEL -> new AlertLevelChangedEvent(null, null, null);
      case ATTACKED -> new AttackedEvent(null, null, false);
      case FORGOTTEN -> new TargetForgottenEvent(null, null);
    };
  }
}
