package io.github.Sorcery_Dynasties.aperioculos.game;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

/** One result of a tick, for one mob. */
public sealed interface Percept {
  LivingEntity observer();

  record Spotted(LivingEntity observer, LivingEntity target) implements Percept {}

  /** {@code gameEvent} is null for a played sound or a reported noise. */
  record Heard(
      LivingEntity observer,
      Vec3 position,
      @Nullable GameEvent gameEvent,
      ResourceLocation soundId,
      @Nullable Entity cause,
      double range,
      double distance,
      double pathLength,
      Vec3 direction)
      implements Percept {}

  /**
   * {@code target} is null if it is not in the level. {@code previousLevel} is for {@code
   * ALERT_LEVEL}, and {@code fromBlindSide} for {@code ATTACKED}.
   */
  record MemoryChanged(
      LivingEntity observer,
      @Nullable LivingEntity target,
      Memory memory,
      Change change,
      Wire.AlertLevel previousLevel,
      boolean fromBlindSide)
      implements Percept {
    public MemoryChanged withTargetIn(ServerLevel level) {
      return new MemoryChanged(
          observer, memory.targetIn(level), memory, change, previousLevel, fromBlindSide);
    }
  }

  enum Change {
    SIGHT_GAINED,
    SIGHT_LOST,
    ALERT_LEVEL,
    ATTACKED,
    FORGOTTEN
  }
}
