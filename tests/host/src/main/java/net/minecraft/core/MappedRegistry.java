package net.minecraft.core;

import aperioculos.host.HostOnly;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.tags.TagKey;

public class MappedRegistry<T> implements Registry<T> {
  private final ResourceKey<? extends Registry<T>> key;
  private final List<Holder.Reference<T>> inOrder = new ArrayList<>();
  private final Map<ResourceLocation, Holder.Reference<T>> byName = new LinkedHashMap<>();
  private final Map<T, Holder.Reference<T>> byValue = new IdentityHashMap<>();

  @HostOnly
  public MappedRegistry(ResourceKey<? extends Registry<T>> key) {
    this.key = key;
  }

  void add(ResourceLocation id, T value) {
    Holder.Reference<T> holder = createIntrusiveHolder(value);
    if (byName.putIfAbsent(id, holder) != null) {
      throw new IllegalStateException(id + " is registered twice");
    }
    holder.name = ResourceKey.create(key, id);
    holder.id = inOrder.size();
    inOrder.add(holder);
  }

  @Override
  public ResourceKey<? extends Registry<T>> key() {
    return key;
  }

  @Override
  public Holder.Reference<T> createIntrusiveHolder(T value) {
    return byValue.computeIfAbsent(value, Holder.Reference::new);
  }

  @Override
  public Holder<T> wrapAsHolder(T value) {
    return byValue.containsKey(value) ? byValue.get(value) : Holder.direct(value);
  }

  @Override
  public ResourceLocation getKey(T value) {
    return getId(value) < 0 ? null : nameOf(value);
  }

  private ResourceLocation nameOf(T value) {
    return byValue.get(value).name.location();
  }

  @Override
  public int getId(T value) {
    Holder.Reference<T> holder = byValue.get(value);
    return holder == null ? -1 : holder.id;
  }

  @Override
  public T byId(int id) {
    return id >= 0 && id < size() ? inOrder.get(id).value() : null;
  }

  @Override
  public T get(ResourceLocation id) {
    return getOptional(id).orElse(null);
  }

  @HostOnly
  @Override
  public Optional<T> getOptional(ResourceLocation id) {
    return Optional.ofNullable(byName.get(id)).map(Holder::value);
  }

  @Override
  public boolean containsKey(ResourceLocation id) {
    return byName.containsKey(id);
  }

  @Override
  public Set<ResourceLocation> keySet() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  @Override
  public int size() {
    return inOrder.size();
  }

  @Override
  public Stream<Holder.Reference<T>> holders() {
    return inOrder.stream();
  }

  @Override
  public Stream<TagKey<T>> getTagNames() {
    return holders().flatMap(Holder::tags).distinct();
  }

  @Override
  public Iterator<T> iterator() {
    return stream().iterator();
  }
}
