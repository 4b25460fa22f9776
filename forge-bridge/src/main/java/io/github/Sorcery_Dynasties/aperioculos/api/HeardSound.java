package io.github.Sorcery_Dynasties.aperioculos.api;

import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** One of the latest sounds that a mob had heard at one moment. It never changes. */
public final class HeardSound {
  private final ResourceLocation soundId;
  private final Vec3 position;
  @Nullable private final Entity source;
  private final double range;
  private final double loudness;
  private final int ageTicks;

  public HeardSound(
      ResourceLocation soundId,
      Vec3 position,
      @Nullable Entity source,
      double range,
      double loudness,
      int ageTicks) {
    this.soundId = soundId;
    this.position = position;
    this.source = source;
    this.range = range;
    this.loudness = loudness;
    this.ageTicks = ageTicks;
  }

  /** The id of the game event, the played sound or the noise. */
  public ResourceLocation getSoundId() {
    return soundId;
  }

  public Vec3 getPosition() {
    return position;
  }

  /** What made it, or null if nothing did or it is no longer in the mob's level. */
  @Nullable
  public Entity getSourceEntity() {
    return source;
  }

  /** From how many blocks this mob could have heard it. */
  public double getRange() {
    return range;
  }

  /**
   * The share of its range that was left when it reached the mob: 1 at the source, and 0 where it
   * fades out.
   */
  public double getLoudness() {
    return loudness;
  }

  /** Ticks since it was heard. */
  public int getAgeTicks() {
    return ageTicks;
  }

  @Override
  public String toString() {
    return soundId + " at " + position + ", " + ageTicks + " ticks ago";
  }
}
