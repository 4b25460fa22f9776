package io.github.Sorcery_Dynasties.aperioculos.game;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

/**
 * Takes a tick's percepts on the server thread, as calls so that none needs an object of its own.
 * It lets no exception of other mods through.
 */
public interface PerceptSink {
  /** A kind that is not wanted may be left out. Any thread may ask. */
  boolean wants(PerceptKind kind);

  default void spotted(LivingEntity observer, LivingEntity target) {}

  /** {@code gameEvent} is null for a played sound or a reported noise. */
  default void heard(
      LivingEntity listener,
      Vec3 position,
      @Nullable GameEvent gameEvent,
      ResourceLocation soundId,
      @Nullable Entity cause,
      double range,
      double distance,
      double pathLength,
      Vec3 direction) {}

  /**
   * {@code target} is null if it is not in the level. {@code previousLevel} is for {@code
   * ALERT_LEVEL}, and {@code fromBlindSide} for {@code ATTACKED}.
   */
  default void memoryChanged(
      PerceptKind kind,
      LivingEntity observer,
      @Nullable LivingEntity target,
      Memory memory,
      Wire.AlertLevel previousLevel,
      boolean fromBlindSide) {}

  /** The next server may have other listeners and data packs. */
  default void serverStopped() {}
}
