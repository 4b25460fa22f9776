package net.minecraftforge.registries;

import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;

public interface IForgeRegistry<V> {
  ResourceKey<Registry<V>> getRegistryKey();
}
