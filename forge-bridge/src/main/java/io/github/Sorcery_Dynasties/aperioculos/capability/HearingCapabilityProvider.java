package io.github.Sorcery_Dynasties.aperioculos.capability;

import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import javax.annotation.Nullable;
import net.minecraft.core.Direction;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.Tag;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.common.capabilities.Capability;
import net.minecraftforge.common.capabilities.CapabilityManager;
import net.minecraftforge.common.capabilities.CapabilityToken;
import net.minecraftforge.common.capabilities.ICapabilityProvider;
import net.minecraftforge.common.util.INBTSerializable;
import net.minecraftforge.common.util.LazyOptional;

/** Offers and saves an entity's {@link IHearingCapability}. */
public class HearingCapabilityProvider
    implements ICapabilityProvider, INBTSerializable<CompoundTag> {
  public static final Capability<IHearingCapability> HEARING_CAPABILITY =
      CapabilityManager.get(new CapabilityToken<>() {});

  private static final String MULTIPLIER = "hearingMultiplier";

  private final HearingCapability hearing;
  private final boolean isAttached;
  private LazyOptional<IHearingCapability> offered = LazyOptional.empty();

  /** A loaded multiplier that may be no more than the predecessor's default; else NaN. */
  private double doubtfulMultiplier = Double.NaN;

  public HearingCapabilityProvider() {
    this(null);
  }

  HearingCapabilityProvider(@Nullable LivingEntity owner) {
    hearing = new HearingCapability(owner);
    isAttached = owner != null;
  }

  @Override
  public <T> LazyOptional<T> getCapability(Capability<T> capability, @Nullable Direction side) {
    if (capability != HEARING_CAPABILITY) {
      return LazyOptional.empty();
    }
    // A player who changes dimension is revived, but an invalidated optional stays dead.
    if (!offered.isPresent()) {
      offered = LazyOptional.of(() -> hearing);
    }
    return offered.cast();
  }

  public void invalidate() {
    offered.invalidate();
  }

  @Override
  public CompoundTag serializeNBT() {
    var saved = new CompoundTag();
    if (hearing.isSet()) {
      saved.putDouble(MULTIPLIER, hearing.getHearingMultiplier());
    }
    return saved;
  }

  @Override
  public void deserializeNBT(CompoundTag saved) {
    double loaded =
        saved.contains(MULTIPLIER, Tag.TAG_ANY_NUMERIC) ? saved.getDouble(MULTIPLIER) : Double.NaN;
    // The predecessor saved the default into every entity, whether or not anybody had set it.
    boolean isDoubtful =
        isAttached
            && (loaded == 1
                || loaded
                    == PerceptionRuntime.get()
                        .config()
                        .values()
                        .hearing()
                        .defaultHearingMultiplier());
    doubtfulMultiplier = isDoubtful ? loaded : Double.NaN;
    hearing.setHearingMultiplier(isDoubtful ? Double.NaN : loaded);
  }

  /** The entity turns out to have been saved by us, who save only a multiplier that was set. */
  void trustLoadedMultiplier() {
    if (!Double.isNaN(doubtfulMultiplier)) {
      hearing.setHearingMultiplier(doubtfulMultiplier);
      doubtfulMultiplier = Double.NaN;
    }
  }
}
