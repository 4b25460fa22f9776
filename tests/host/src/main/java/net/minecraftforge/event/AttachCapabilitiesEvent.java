package net.minecraftforge.event;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.common.capabilities.ICapabilityProvider;
import net.minecraftforge.eventbus.api.GenericEvent;

public class AttachCapabilitiesEvent<T> extends GenericEvent<T> {
  private final T object;
  private final Map<ResourceLocation, ICapabilityProvider> providers = new LinkedHashMap<>();
  private final List<Runnable> invalidationListeners = new ArrayList<>();

  public AttachCapabilitiesEvent(Class<T> type, T object) {
    super(type);
    this.object = object;
  }

  public T getObject() {
    return object;
  }

  public void addCapability(ResourceLocation id, ICapabilityProvider provider) {
    if (providers.putIfAbsent(id, provider) != null) {
      throw new IllegalStateException(id + " is attached twice");
    }
  }

  public Map<ResourceLocation, ICapabilityProvider> getCapabilities() {
    return providers;
  }

  public void addListener(Runnable onInvalidation) {
    invalidationListeners.add(onInvalidation);
  }

  public List<Runnable> getListeners() {
    return invalidationListeners;
  }
}
