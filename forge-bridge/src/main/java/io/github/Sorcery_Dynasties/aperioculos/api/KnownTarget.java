package io.github.Sorcery_Dynasties.aperioculos.api;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** What one mob knew of one target at one moment. It never changes. */
public final class KnownTarget {
  private static final AlertLevel[] LEVELS = AlertLevel.values();
  private static final Sense[] SENSES = Sense.values();

  private final Memory memory;
  @Nullable private final LivingEntity entity;

  /**
   * Not for other mods.
   *
   * @hidden
   */
  public KnownTarget(Memory memory, @Nullable LivingEntity entity) {
    this.memory = memory;
    this.entity = entity;
  }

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
    this(
        new Memory(
            id,
            awareness,
            Wire.AlertLevel.values()[alertLevel.ordinal()],
            inSight,
            lastKnownPosition,
            Wire.Sense.values()[sense.ordinal()],
            ageTicks,
            attackerTicksLeft),
        entity);
  }

  /** The target's UUID, which outlives a respawn or a reload. */
  public UUID getId() {
    return memory.target();
  }

  /** The target, or null if it is not in the mob's level. The mob may not know where it is now. */
  @Nullable
  public LivingEntity getEntity() {
    return entity;
  }

  /** From 0 to 1. */
  public double getAwareness() {
    return memory.awareness();
  }

  public AlertLevel getAlertLevel() {
    return LEVELS[memory.level().ordinal()];
  }

  /** Whether the last scan saw it. */
  public boolean isInSight() {
    return memory.inSight();
  }

  /** Where its feet were, or where its sound was, when it was last perceived. */
  public Vec3 getLastKnownPosition() {
    return memory.position();
  }

  /** The sense that gave the last known position. */
  public Sense getSense() {
    return SENSES[memory.sense().ordinal()];
  }

  /** Ticks since it was last perceived. */
  public int getAgeTicks() {
    return memory.age();
  }

  /** Whether it has hit the mob lately, and has not died since. */
  public boolean isAttacker() {
    return memory.attackerTicksLeft() > 0;
  }

  /** Ticks until it stops counting as an attacker; 0 if it is none. */
  public int getAttackerTicksLeft() {
    return memory.attackerTicksLeft();
  }

  @Override
  public String toString() {
    return getId() + " " + getAlertLevel() + " by " + getSense() + " at " + memory.position();
  }
}
