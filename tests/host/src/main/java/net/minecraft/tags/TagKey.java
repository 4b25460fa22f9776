package net.minecraft.tags;

import aperioculos.host.Srg;
import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;

public record TagKey<T>(
    @Srg("f_203867_") ResourceKey<? extends Registry<T>> registry,
    @Srg("f_203868_") ResourceLocation location) {
  @Srg("m_203882_")
  public static <T> TagKey<T> create(
      ResourceKey<? extends Registry<T>> registry, ResourceLocation location) {
    return new TagKey<>(registry, location);
  }
}
