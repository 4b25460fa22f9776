package io.github.Sorcery_Dynasties.aperioculos.server;

import com.google.common.collect.Lists;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

/** Hands one level's percepts to all who want them, except those of entities that have gone. */
final class PerceptDispatcher implements PerceptSink {
  private final ServerLevel level;
  private final PerceptSink events;
  private final PerceptSink triggers;
  private final DebugLog log;

  /** Reading every mob's health is dear, so it is only done when one may have gone. */
  private boolean entityRemoved;

  PerceptDispatcher(ServerLevel level, PerceptionRuntime runtime) {
    this.level = level;
    events = runtime.events();
    triggers = runtime.triggers();
    log = runtime.debugLog();
  }

  void tickBegins() {
    entityRemoved = false;
  }

  void entityRemoved() {
    entityRemoved = true;
  }

  @Override
  public boolean wants(PerceptKind kind) {
    return events.wants(kind) || triggers.wants(kind) || log.isOn();
  }

  @Override
  public void spotted(LivingEntity observer, LivingEntity target) {
    if (isStillHere(observer) && isStillHere(target)) {
      log.spotted(observer, target);
      events.spotted(observer, target);
      triggers.spotted(observer, target);
    }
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
    if (isStillHere(listener)) {
      log.heard(listener, soundId, position, distance, range);
      events.heard(
          listener, position, gameEvent, soundId, cause, range, distance, pathLength, direction);
    }
  }

  @Override
  public void memoryChanged(
      PerceptKind kind,
      LivingEntity observer,
      @Nullable LivingEntity target,
      Memory memory,
      Wire.AlertLevel previousLevel,
      boolean fromBlindSide) {
    if (isStillHere(observer)) {
      events.memoryChanged(kind, observer, target, memory, previousLevel, fromBlindSide);
      triggers.memoryChanged(kind, observer, target, memory, previousLevel, fromBlindSide);
    }
  }

  /** Reports the end of all that listeners believe. The memories stay, to be saved. */
  void announceForgetting() {
    // Listeners may add and remove entities.
    for (Entity entity : Lists.newArrayList(level.getAllEntities())) {
      if (entity instanceof Mob mob && StoredMemories.of(mob) != null) {
        StoredMemories.of(mob).read().forEach(memory -> announceForgetting(mob, memory));
      }
    }
  }

  private void announceForgetting(Mob mob, Memory memory) {
    Consumer<PerceptKind> announce =
        kind ->
            memoryChanged(
                kind, mob, memory.targetIn(level), memory.forgotten(), memory.level(), false);
    if (memory.inSight()) {
      announce.accept(PerceptKind.SIGHT_LOST);
    }
    if (memory.level() != Wire.AlertLevel.UNAWARE) {
      announce.accept(PerceptKind.ALERT_LEVEL);
    }
    announce.accept(PerceptKind.FORGOTTEN);
  }

  private boolean isStillHere(LivingEntity entity) {
    return !entityRemoved || entity.isAlive() && entity.level() == level;
  }
}
