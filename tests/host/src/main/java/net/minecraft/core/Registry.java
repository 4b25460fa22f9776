package net.minecraft.core;

import aperioculos.host.Srg;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.tags.TagKey;

public interface Registry<T> extends IdMap<T> {
  @Srg("m_123023_")
  ResourceKey<? extends Registry<T>> key();

  @Srg("m_7981_")
  ResourceLocation getKey(T value);

  @Srg("m_7745_")
  T get(ResourceLocation id);

  @Srg("m_6612_")
  Optional<T> getOptional(ResourceLocation id);

  @Srg("m_7804_")
  boolean containsKey(ResourceLocation id);

  @Srg("m_6566_")
  Set<ResourceLocation> keySet();

  @Srg("m_203611_")
  Stream<Holder.Reference<T>> holders();

  @Srg("m_263177_")
  Holder<T> wrapAsHolder(T value);

  @Srg("m_203693_")
  Holder.Reference<T> createIntrusiveHolder(T value);

  @Srg("m_123024_")
  default Stream<T> stream() {
    return holders().map(Holder::value);
  }

  @Srg("m_203613_")
  Stream<TagKey<T>> getTagNames();

  @Srg("m_206058_")
  default Iterable<Holder<T>> getTagOrEmpty(TagKey<T> tag) {
    return holders().filter(holder -> holder.is(tag)).<Holder<T>>map(holder -> holder).toList();
  }

  @Srg("m_122965_")
  static <V, T extends V> T register(Registry<V> registry, ResourceLocation id, T value) {
    ((MappedRegistry<V>) registry).add(id, value);
    return value;
  }

  @Srg("m_122961_")
  static <T> T register(Registry<? super T> registry, String id, T value) {
    return register(registry, new ResourceLocation(id), value);
  }
}
