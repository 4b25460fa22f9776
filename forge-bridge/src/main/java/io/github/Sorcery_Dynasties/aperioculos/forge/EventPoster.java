package io.github.Sorcery_Dynasties.aperioculos.forge;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.game.Percept;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.IEventListener;

/** Makes the events, and posts them so that a listener that throws costs nobody else anything. */
public final class EventPoster implements PerceptSink {
  private static final AlertLevel[] LEVELS = AlertLevel.values();

  private final ActiveConfig config;

  public EventPoster(ActiveConfig config) {
    this.config = config;
  }

  @Override
  public void report(Percept percept) {
    post(toEvent(percept));
  }

  /** What {@code ForgeHooks.getEntityVisibilityMultiplier} gives, by the listeners that work. */
  public static double visibility(LivingEntity target, Entity observer, double multiplier) {
    var event = new LivingEvent.LivingVisibilityEvent(target, observer, multiplier);
    post(event);
    return Math.max(0, event.getVisibilityModifier());
  }

  public Event toEvent(Percept percept) {
    if (percept instanceof Percept.Spotted spotted) {
      return new TargetSpottedEvent(spotted.observer(), spotted.target());
    }
    return percept instanceof Percept.Heard heard
        ? toEvent(heard)
        : toEvent((Percept.MemoryChanged) percept);
  }

  private Event toEvent(Percept.Heard heard) {
    return new VibrationPerceivedEvent(
        heard.observer(),
        heard.position(),
        heard.gameEvent() != null ? heard.gameEvent() : NoiseEvent.get(),
        heard.range(),
        heard.distance(),
        heard.cause(),
        config.values().hearing().vibrationAttractionDurationTicks(),
        heard.soundId(),
        heard.pathLength(),
        heard.direction());
  }

  private static Event toEvent(Percept.MemoryChanged changed) {
    LivingEntity observer = changed.observer();
    var memory = new KnownTarget(changed.memory(), changed.target());
    return switch (changed.change()) {
      case SIGHT_GAINED -> new SightGainedEvent(observer, memory);
      case SIGHT_LOST -> new SightLostEvent(observer, memory);
      case ALERT_LEVEL ->
          new AlertLevelChangedEvent(observer, memory, LEVELS[changed.previousLevel().ordinal()]);
      case ATTACKED -> new AttackedEvent(observer, memory, changed.fromBlindSide());
      case FORGOTTEN -> new TargetForgottenEvent(observer, memory);
    };
  }

  private static void post(Event event) {
    MinecraftForge.EVENT_BUS.post(event, EventPoster::invoke);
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
