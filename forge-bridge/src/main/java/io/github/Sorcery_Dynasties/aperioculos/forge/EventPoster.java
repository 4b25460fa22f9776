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
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingEvent;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.IEventListener;

/** Makes the events, and posts them so that a listener that throws costs nobody else anything. */
public final class EventPoster implements PerceptSink {
  private static final AlertLevel[] LEVELS = AlertLevel.values();

  private final ActiveConfig config;
  private final ListenerProbe probe = new ListenerProbe();

  public EventPoster(ActiveConfig config) {
    this.config = config;
  }

  @Override
  public boolean wants(PerceptKind kind) {
    return probe.hasListener(kind);
  }

  @Override
  public void serverStopped() {
    probe.reset();
  }

  @Override
  public void spotted(LivingEntity observer, LivingEntity target) {
    post(new TargetSpottedEvent(observer, target));
  }

  @Override
  public void heard(
      LivingEntity listener,
      Vec3 position,
      @Nullable GameEvent gameEvent,
      ResourceLocation soundId,
      @Nullable Entity cause,
      double range,
      double distance,
      double pathLength,
      Vec3 direction) {
    post(
        new VibrationPerceivedEvent(
            listener,
            position,
            gameEvent != null ? gameEvent : NoiseEvent.get(),
            range,
            distance,
            cause,
            config.values().hearing().vibrationAttractionDurationTicks(),
            soundId,
            pathLength,
            direction));
  }

  @Override
  public void memoryChanged(
      PerceptKind kind,
      LivingEntity observer,
      @Nullable LivingEntity target,
      Memory memory,
      Wire.AlertLevel previousLevel,
      boolean fromBlindSide) {
    var known = new KnownTarget(memory, target);
    post(
        switch (kind) {
          case SIGHT_GAINED -> new SightGainedEvent(observer, known);
          case SIGHT_LOST -> new SightLostEvent(observer, known);
          case ALERT_LEVEL ->
              new AlertLevelChangedEvent(observer, known, LEVELS[previousLevel.ordinal()]);
          case ATTACKED -> new AttackedEvent(observer, known, fromBlindSide);
          case FORGOTTEN -> new TargetForgottenEvent(observer, known);
          case SPOTTED, HEARD -> throw new IllegalArgumentException(kind + " changes no memory");
        });
  }

  /** What {@code ForgeHooks.getEntityVisibilityMultiplier} gives, by the listeners that work. */
  public static double visibility(LivingEntity target, Entity observer, double multiplier) {
    var event = new LivingEvent.LivingVisibilityEvent(target, observer, multiplier);
    post(event);
    return Math.max(0, event.getVisibilityModifier());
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
