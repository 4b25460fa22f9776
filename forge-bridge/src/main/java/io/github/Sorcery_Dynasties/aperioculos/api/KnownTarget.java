package io.github.Sorcery_Dynasties.aperioculos.api;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.SenseIds;
import java.util.Objects;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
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
            SenseIds.of(Wire.Sense.values()[sense.ordinal()]),
            ageTicks,
            attackerTicksLeft),
        entity);
  }

  /** Starts one for a unit test: unaware, out of sight, and seen at this position just now. */
  public static Builder builder(UUID id, Vec3 lastKnownPosition) {
    return new Builder(id, lastKnownPosition);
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

  /** The sense that gave the last known position. Any but these four counts as hearing. */
  public Sense getSense() {
    return SENSES[SenseIds.nearestBuiltIn(memory.sense()).ordinal()];
  }

  /**
   * The same sense by its id: {@code aperioculos:sight} and the like, {@code aperioculos:shared},
   * or what a mod has reported.
   */
  public ResourceLocation getSenseId() {
    return memory.sense();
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
    return getId() + " " + getAlertLevel() + " by " + getSenseId() + " at " + memory.position();
  }

  /** Collects what a mob is to know. It needs no running game. */
  public static final class Builder {
    private final UUID id;
    private final Vec3 position;
    @Nullable private LivingEntity entity;
    private double awareness;
    private AlertLevel level = AlertLevel.UNAWARE;
    private boolean inSight;
    private ResourceLocation sense = SenseIds.of(Wire.Sense.SIGHT);
    private int ageTicks;
    private int attackerTicksLeft;

    private Builder(UUID id, Vec3 position) {
      this.id = Objects.requireNonNull(id, "id");
      this.position = Objects.requireNonNull(position, "lastKnownPosition");
    }

    public Builder entity(LivingEntity target) {
      entity = target;
      return this;
    }

    public Builder awareness(double value, AlertLevel alertLevel) {
      awareness = value;
      level = alertLevel;
      return this;
    }

    public Builder inSight(boolean isInSight) {
      inSight = isInSight;
      return this;
    }

    public Builder sense(Sense builtIn) {
      return sense(SenseIds.of(Wire.Sense.values()[builtIn.ordinal()]));
    }

    public Builder sense(ResourceLocation senseId) {
      sense = senseId;
      return this;
    }

    public Builder ageTicks(int ticks) {
      ageTicks = ticks;
      return this;
    }

    public Builder attackerTicksLeft(int ticks) {
      attackerTicksLeft = ticks;
      return this;
    }

    public KnownTarget build() {
      Wire.AlertLevel reached = Wire.AlertLevel.values()[level.ordinal()];
      return new KnownTarget(
          new Memory(id, awareness, reached, inSight, position, sense, ageTicks, attackerTicksLeft),
          entity);
    }
  }
}
