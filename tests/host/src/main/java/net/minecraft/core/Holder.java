package net.minecraft.core;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.resources.ResourceKey;
import net.minecraft.tags.TagKey;

public interface Holder<T> {
  @Srg("m_203565_")
  boolean is(ResourceKey<T> key);

  @Srg("m_203334_")
  T value();

  @Srg("m_203656_")
  boolean is(TagKey<T> tag);

  @Srg("m_203616_")
  Stream<TagKey<T>> tags();

  @Srg("m_203543_")
  Optional<ResourceKey<T>> unwrapKey();

  /** A value in no registry, and so without name or tags. */
  @Srg("m_205709_")
  static <T> Holder<T> direct(T value) {
    return new Reference<>(value);
  }

  class Reference<T> implements Holder<T> {
    private final T value;
    private final Set<TagKey<T>> tags = new LinkedHashSet<>();
    ResourceKey<T> name;
    int id = -1;

    Reference(T value) {
      this.value = value;
    }

    @Srg("m_205785_")
    public ResourceKey<T> key() {
      return unwrapKey().orElseThrow();
    }

    /** Returns whether that changed anything. */
    @HostOnly
    public boolean setTagged(TagKey<T> tag, boolean member) {
      return member ? tags.add(tag) : tags.remove(tag);
    }

    @Override
    public T value() {
      return value;
    }

    @Override
    public boolean is(ResourceKey<T> key) {
      return unwrapKey().orElse(null) == key;
    }

    @Override
    public boolean is(TagKey<T> tag) {
      return tags.contains(tag);
    }

    @Override
    public Stream<TagKey<T>> tags() {
      return tags.stream();
    }

    @Override
    public Optional<ResourceKey<T>> unwrapKey() {
      return Optional.ofNullable(name);
    }
  }
}
