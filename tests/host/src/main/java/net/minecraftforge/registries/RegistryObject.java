package net.minecraftforge.registries;

import java.util.Objects;
import java.util.function.Supplier;
import net.minecraft.resources.ResourceLocation;

public final class RegistryObject<T> implements Supplier<T> {
  private final ResourceLocation id;
  T value;

  RegistryObject(ResourceLocation id) {
    this.id = id;
  }

  public ResourceLocation getId() {
    return id;
  }

  public boolean isPresent() {
    return value != null;
  }

  @Override
  public T get() {
    return Objects.requireNonNull(value, () -> id + " is not registered yet");
  }
}
