package io.github.Sorcery_Dynasties.aperioculos.api;

import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** What one mob knew of one target at one moment. It never changes. */
public final class KnownTarget {
  private final UUID id;
  @Nullable private final LivingEntity entity;
  private final double awareness;
  private final AlertLevel alertLevel;
  private final boolean inSight;
  private final Vec3 lastKnownPosition;
  private final Sense sense;
  private final int ageTicks;
  private final int attackerTicksLeft;

  public KnownTarget(
      UUID id,
      @Nullable LivingEntity entity,
      double awareness,
      AlertLevel alertLevel,
      boolean inSight,
      Vec3 lastKnownPosition,
      Sense sense,
      int ageTicks,
      int attackerTicksLeft) {
    this.id = id;
    this.entity = entity;
    this.awareness = awareness;
    this.alertLevel = alertLevel;
    this.inSight = inSight;
    this.lastKnownPosition = lastKnownPosition;
    this.sense = sense;
    this.ageTicks = ageTicks;
    this.attackerTicksLeft = attackerTicksLeft;
  }

  /** The target's UUID, which outlives a respawn or a reload. */
  public UUID getId() {
    return id;
  }

  /** The target, or null if it is not in the mob's level. The mob may not know where it is now. */
  @Nullable
  public LivingEntity getEntity() {
    return entity;
  }

  /** From 0 to 1. */
  public double getAwareness() {
    return awareness;
  }

  public AlertLevel getAlertLevel() {
    return alertLevel;
  }

  /** Whether the last scan saw it. */
  public boolean isInSight() {
    return inSight;
  }

  /** Where its feet were, or where its sound was, when it was last perceived. */
  public Vec3 getLastKnownPosition() {
    return lastKnownPosition;
  }

  /** The sense that gave the last known position. */
  public Sense getSense() {
    return sense;
  }

  /** Ticks since it was last perceived. */
  public int getAgeTicks() {
    return ageTicks;
  }

  /** Whether it has hit the mob lately, and has not died since. */
  public boolean isAttacker() {
    return attackerTicksLeft > 0;
  }

  /** Ticks until it stops counting as an attacker; 0 if it is none. */
  public int getAttackerTicksLeft() {
    return attackerTicksLeft;
  }

  @Override
  public String toString() {
    return id + " " + alertLevel + " by " + sense + " at " + lastKnownPosition;
  }
}
