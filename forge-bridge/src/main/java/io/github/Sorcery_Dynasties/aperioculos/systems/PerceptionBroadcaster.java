package io.github.Sorcery_Dynasties.aperioculos.systems;

import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.List;
import java.util.Objects;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

/**
 * Sends a game event to chosen listeners only, monitored or not. Each hears it at the end of the
 * tick if it is in range and not deaf. Any thread may call this.
 */
public final class PerceptionBroadcaster {
  private PerceptionBroadcaster() {}

  public static void broadcastVibrationTo(
      ServerLevel level,
      List<? extends LivingEntity> listeners,
      Vec3 position,
      GameEvent event,
      @Nullable Entity source) {
    for (LivingEntity listener : listeners) {
      broadcastVibrationTo(level, listener, position, event, source);
    }
  }

  public static void broadcastVibrationTo(
      ServerLevel level,
      LivingEntity listener,
      Vec3 position,
      GameEvent event,
      @Nullable Entity source) {
    Objects.requireNonNull(listener, "listener");
    Objects.requireNonNull(position, "position");
    LevelPerception perception = LevelPerception.of(level);
    if (perception != null) {
      perception
          .sounds()
          .add(
              SoundType.of(event), position, event.getNotificationRadius(), source, null, listener);
    }
  }
}
