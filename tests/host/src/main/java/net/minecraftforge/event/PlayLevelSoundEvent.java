package net.minecraftforge.event;

import net.minecraft.core.Holder;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Cancelable;
import net.minecraftforge.eventbus.api.Event;

@Cancelable
public class PlayLevelSoundEvent extends Event {
  private final Level level;
  private final Holder<SoundEvent> sound;
  private final float volume;

  public PlayLevelSoundEvent(
      Level level, Holder<SoundEvent> sound, SoundSource source, float volume, float pitch) {
    this.level = level;
    this.sound = sound;
    this.volume = volume;
  }

  public Level getLevel() {
    return level;
  }

  public Holder<SoundEvent> getSound() {
    return sound;
  }

  public float getNewVolume() {
    return volume;
  }

  public static class AtEntity extends PlayLevelSoundEvent {
    private final Entity entity;

    public AtEntity(
        Entity entity, Holder<SoundEvent> sound, SoundSource source, float volume, float pitch) {
      super(entity.level(), sound, source, volume, pitch);
      this.entity = entity;
    }

    public Entity getEntity() {
      return entity;
    }
  }

  public static class AtPosition extends PlayLevelSoundEvent {
    private final Vec3 position;

    public AtPosition(
        Level level,
        Vec3 position,
        Holder<SoundEvent> sound,
        SoundSource source,
        float volume,
        float pitch) {
      super(level, sound, source, volume, pitch);
      this.position = position;
    }

    public Vec3 getPosition() {
      return position;
    }
  }
}
