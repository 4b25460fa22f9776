package io.github.Sorcery_Dynasties.aperioculos.capability;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;

/** A hearing multiplier that is unset until somebody sets it. */
public class HearingCapability implements IHearingCapability {
  public static final double MAX_MULTIPLIER = Platform.MAX_HEARING_MULTIPLIER;

  @Nullable private final LivingEntity owner;
  private volatile double multiplier = Double.NaN;

  public HearingCapability() {
    this(null);
  }

  HearingCapability(@Nullable LivingEntity owner) {
    this.owner = owner;
  }

  /** The entity's own multiplier, or NaN if it follows the config. */
  public static double ownMultiplier(LivingEntity entity) {
    IHearingCapability hearing =
        entity.getCapability(HearingCapabilityProvider.HEARING_CAPABILITY).orElse(null);
    if (hearing instanceof HearingCapability ours) {
      return ours.multiplier;
    }
    return hearing == null ? Double.NaN : hearing.getHearingMultiplier();
  }

  boolean isSet() {
    return !Double.isNaN(multiplier);
  }

  @Override
  public double getHearingMultiplier() {
    double own = multiplier;
    return Double.isNaN(own)
        ? PerceptionRuntime.get().config().values().hearing().defaultHearingMultiplier()
        : own;
  }

  @Override
  public void setHearingMultiplier(double value) {
    double clamped = Math.max(0, Math.min(MAX_MULTIPLIER, value));
    if (Double.compare(clamped, multiplier) == 0) {
      return;
    }
    multiplier = clamped;
    if (owner != null) {
      BodyTable.markDirty(owner, BodyTable.SLOW_VALUES);
      HearingSync.changed(owner);
      PerceptionRuntime.get().debugLog().hearingSet(owner, clamped);
    }
  }

  @Override
  public void reset() {
    setHearingMultiplier(Double.NaN);
  }
}
