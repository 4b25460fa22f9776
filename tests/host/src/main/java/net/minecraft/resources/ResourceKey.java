package net.minecraft.resources;

import aperioculos.host.Srg;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.core.Registry;

/** Interned, so keys compare by identity. */
public class ResourceKey<T> {
  private static final Map<List<ResourceLocation>, ResourceKey<?>> KEYS = new ConcurrentHashMap<>();
  private final ResourceLocation location;

  private ResourceKey(ResourceLocation location) {
    this.location = location;
  }

  @Srg("m_135785_")
  public static <T> ResourceKey<T> create(
      ResourceKey<? extends Registry<T>> registry, ResourceLocation location) {
    return intern(registry.location, location);
  }

  @Srg("m_135788_")
  public static <T> ResourceKey<Registry<T>> createRegistryKey(ResourceLocation location) {
    return intern(new ResourceLocation("root"), location);
  }

  @SuppressWarnings("unchecked")
  private static <T> ResourceKey<T> intern(ResourceLocation registry, ResourceLocation location) {
    return (ResourceKey<T>)
        KEYS.computeIfAbsent(List.of(registry, location), key -> new ResourceKey<>(location));
  }

  @Srg("m_135782_")
  public ResourceLocation location() {
    return location;
  }

  @Override
  public String toString() {
    return "ResourceKey[" + location + "]";
  }
}
