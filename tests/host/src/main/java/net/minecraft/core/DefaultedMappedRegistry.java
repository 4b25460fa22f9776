package net.minecraft.core;

import aperioculos.host.HostOnly;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;

public class DefaultedMappedRegistry<T> extends MappedRegistry<T> implements DefaultedRegistry<T> {
  private final ResourceLocation fallback;

  @HostOnly
  public DefaultedMappedRegistry(ResourceKey<? extends Registry<T>> key, String fallback) {
    super(key);
    this.fallback = new ResourceLocation(fallback);
  }

  @Override
  public T get(ResourceLocation id) {
    return super.get(containsKey(id) ? id : fallback);
  }

  @Override
  public T byId(int id) {
    T value = super.byId(id);
    return value == null ? get(fallback) : value;
  }

  @Override
  public int getId(T value) {
    int id = super.getId(value);
    return id < 0 ? super.getId(get(fallback)) : id;
  }

  @Override
  public ResourceLocation getKey(T value) {
    return super.getId(value) < 0 ? fallback : super.getKey(value);
  }
}
