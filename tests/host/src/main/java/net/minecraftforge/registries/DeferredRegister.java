package net.minecraftforge.registries;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;

public class DeferredRegister<T> {
  private final ResourceKey<? extends Registry<T>> key;
  private final String namespace;
  private final List<Consumer<Registry<T>>> entries = new ArrayList<>();

  private DeferredRegister(ResourceKey<? extends Registry<T>> key, String namespace) {
    this.key = key;
    this.namespace = namespace;
  }

  public static <B> DeferredRegister<B> create(
      ResourceKey<? extends Registry<B>> key, String namespace) {
    return new DeferredRegister<>(key, namespace);
  }

  public static <B> DeferredRegister<B> create(IForgeRegistry<B> registry, String namespace) {
    return create(registry.getRegistryKey(), namespace);
  }

  public <I extends T> RegistryObject<I> register(String name, Supplier<? extends I> factory) {
    var object = new RegistryObject<I>(new ResourceLocation(namespace, name));
    entries.add(
        registry -> object.value = Registry.register(registry, object.getId(), factory.get()));
    return object;
  }

  @SuppressWarnings("unchecked")
  public void register(IEventBus modBus) {
    modBus.addListener(
        EventPriority.NORMAL,
        false,
        RegisterEvent.class,
        event -> {
          if (key.equals(event.registry.key())) {
            entries.forEach(entry -> entry.accept((Registry<T>) event.registry));
          }
        });
  }
}
