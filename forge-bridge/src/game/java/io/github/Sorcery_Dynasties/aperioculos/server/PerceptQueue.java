package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.forge.GuardedBus;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraftforge.eventbus.api.Event;

/** A tick's events. They are posted once the senses are done, so listeners may do anything. */
final class PerceptQueue {
  private final List<Event> events = new ArrayList<>();

  /** Reading every mob's health is dear, so it is only done when one may have gone. */
  private boolean entityRemoved;

  List<Event> events() {
    return events;
  }

  void entityRemoved() {
    entityRemoved = true;
  }

  /** Starts a tick. */
  void clear() {
    events.clear();
    entityRemoved = false;
  }

  void post(ServerLevel level) {
    boolean isLogged = DebugLog.isOn();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      if (!entityRemoved || isStillTrue(event, level)) {
        if (isLogged) {
          DebugLog.posting(event);
        }
        GuardedBus.post(entityRemoved ? withCurrentTarget(event, level) : event);
      }
    }
  }

  private static Event withCurrentTarget(Event event, ServerLevel level) {
    if (!(event instanceof AwarenessEvent change)) {
      return event;
    }
    LivingEntity observer = change.getObserver();
    KnownTarget memory = MemoryRecords.resolve(change.getMemory(), level);
    if (event instanceof AlertLevelChangedEvent alert) {
      return new AlertLevelChangedEvent(observer, memory, alert.getPreviousLevel());
    } else if (event instanceof AttackedEvent attack) {
      return new AttackedEvent(observer, memory, attack.isFromBlindSide());
    } else if (event instanceof SightGainedEvent) {
      return new SightGainedEvent(observer, memory);
    }
    return event instanceof SightLostEvent
        ? new SightLostEvent(observer, memory)
        : new TargetForgottenEvent(observer, memory);
  }

  private boolean isStillTrue(Event event, Level level) {
    if (event instanceof TargetSpottedEvent spotted) {
      return isIn(spotted.getObserver(), level) && isIn(spotted.getTarget(), level);
    }
    if (event instanceof VibrationPerceivedEvent heard) {
      return isIn(heard.getListener(), level);
    }
    return isIn(((AwarenessEvent) event).getObserver(), level);
  }

  private static boolean isIn(@Nullable LivingEntity entity, Level level) {
    return entity != null && entity.isAlive() && entity.level() == level;
  }
}
