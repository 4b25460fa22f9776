package io.github.Sorcery_Dynasties.aperioculos.api.event;

import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import javax.annotation.Nullable;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Event;

/** A mob has heard a sound. */
public class VibrationPerceivedEvent extends Event {
  private final LivingEntity listener;
  private final Vec3 sourcePos;
  private final GameEvent gameEvent;
  private final double effectiveRange;
  private final double actualDistance;
  @Nullable private final Entity sourceEntity;
  private final int attractionDurationTicks;
  @Nullable private final ResourceLocation soundId;
  private final double pathLength;
  @Nullable private final Vec3 direction;

  /** A sound that came in a straight line, with the attraction duration of the config. */
  public VibrationPerceivedEvent(
      LivingEntity listener,
      Vec3 sourcePos,
      GameEvent gameEvent,
      double effectiveRange,
      double actualDistance,
      @Nullable Entity sourceEntity) {
    this(
        listener,
        sourcePos,
        gameEvent,
        effectiveRange,
        actualDistance,
        sourceEntity,
        PerceptionRuntime.get().config().values().hearing().vibrationAttractionDurationTicks());
  }

  /** A sound that came in a straight line. */
  public VibrationPerceivedEvent(
      LivingEntity listener,
      Vec3 sourcePos,
      GameEvent gameEvent,
      double effectiveRange,
      double actualDistance,
      @Nullable Entity sourceEntity,
      int attractionDurationTicks) {
    this(
        listener,
        sourcePos,
        gameEvent,
        effectiveRange,
        actualDistance,
        sourceEntity,
        attractionDurationTicks,
        null,
        actualDistance,
        null);
  }

  /** A null id stands for the game event's, and a null direction for the straight line. */
  public VibrationPerceivedEvent(
      LivingEntity listener,
      Vec3 sourcePos,
      GameEvent gameEvent,
      double effectiveRange,
      double actualDistance,
      @Nullable Entity sourceEntity,
      int attractionDurationTicks,
      @Nullable ResourceLocation soundId,
      double pathLength,
      @Nullable Vec3 direction) {
    this.listener = listener;
    this.sourcePos = sourcePos;
    this.gameEvent = gameEvent;
    this.effectiveRange = effectiveRange;
    this.actualDistance = actualDistance;
    this.sourceEntity = sourceEntity;
    this.attractionDurationTicks = attractionDurationTicks;
    this.soundId = soundId;
    this.pathLength = pathLength;
    this.direction = direction;
  }

  public LivingEntity getListener() {
    return listener;
  }

  /** Where the sound really was made. */
  public Vec3 getSourcePos() {
    return sourcePos;
  }

  /** For a played sound or a reported noise, this is {@code aperioculos:noise}. */
  public GameEvent getGameEvent() {
    return gameEvent;
  }

  /** The id of the game event, the played sound or the reported noise. */
  public ResourceLocation getSoundId() {
    return soundId != null ? soundId : BuiltInRegistries.GAME_EVENT.getKey(gameEvent);
  }

  /** How far this listener could have heard it, in blocks. */
  public double getEffectiveRange() {
    return effectiveRange;
  }

  /** From the listener's feet to the sound, in a straight line. */
  public double getActualDistance() {
    return actualDistance;
  }

  /** The length of the way that the sound took. Round a corner it exceeds the distance. */
  public double getPathLength() {
    return pathLength;
  }

  /** A unit vector from the listener to where the sound seemed to come from; zero on the spot. */
  public Vec3 getApparentDirection() {
    return direction != null ? direction : sourcePos.subtract(listener.position()).normalize();
  }

  /** What made the sound, if anything. It may have been removed since. */
  @Nullable
  public Entity getSourceEntity() {
    return sourceEntity;
  }

  /** Who shot the projectile that made the sound, or who made the sound of shooting; else null. */
  @Nullable
  public Entity getShooter() {
    if (sourceEntity instanceof Projectile projectile) {
      return projectile.getOwner();
    }
    return gameEvent == GameEvent.PROJECTILE_SHOOT ? sourceEntity : null;
  }

  /** How long the pack wants a sound to hold a mob's interest. */
  public int getAttractionDurationTicks() {
    return attractionDurationTicks;
  }
}
