package net.minecraftforge.common.capabilities;

import java.util.List;
import java.util.Map;
import net.minecraft.core.Direction;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.Tag;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.common.util.INBTSerializable;
import net.minecraftforge.common.util.LazyOptional;
import net.minecraftforge.event.AttachCapabilitiesEvent;

public abstract class CapabilityProvider<B> implements ICapabilityProvider {
  private final Class<B> baseClass;
  private Map<ResourceLocation, ICapabilityProvider> providers = Map.of();
  private List<Runnable> invalidationListeners = List.of();
  private boolean valid = true;

  protected CapabilityProvider(Class<B> baseClass) {
    this.baseClass = baseClass;
  }

  protected final void gatherCapabilities() {
    var event = new AttachCapabilitiesEvent<>(baseClass, baseClass.cast(this));
    MinecraftForge.EVENT_BUS.post(event);
    providers = event.getCapabilities();
    invalidationListeners = event.getListeners();
  }

  @Override
  public <T> LazyOptional<T> getCapability(Capability<T> capability, Direction side) {
    if (valid) {
      for (ICapabilityProvider provider : providers.values()) {
        LazyOptional<T> found = provider.getCapability(capability, side);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return LazyOptional.empty();
  }

  public void invalidateCaps() {
    valid = false;
    invalidationListeners.forEach(Runnable::run);
  }

  public void reviveCaps() {
    valid = true;
  }

  /** Null without providers. Each provider has an entry, however empty. */
  protected final CompoundTag serializeCaps() {
    var saved = new CompoundTag();
    providers.forEach(
        (id, provider) -> {
          if (provider instanceof INBTSerializable<?> source) {
            saved.put(id.toString(), source.serializeNBT());
          }
        });
    return providers.isEmpty() ? null : saved;
  }

  @SuppressWarnings("unchecked")
  protected final void deserializeCaps(CompoundTag saved) {
    providers.forEach(
        (id, provider) -> {
          if (provider instanceof INBTSerializable<?> && saved.contains(id.toString())) {
            ((INBTSerializable<Tag>) provider).deserializeNBT(saved.get(id.toString()));
          }
        });
  }
}
