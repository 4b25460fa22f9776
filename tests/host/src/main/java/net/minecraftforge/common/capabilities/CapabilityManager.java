package net.minecraftforge.common.capabilities;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public enum CapabilityManager {
  INSTANCE;
  private final Map<String, Capability<?>> byName = new ConcurrentHashMap<>();

  @SuppressWarnings("unchecked")
  public static <T> Capability<T> get(CapabilityToken<T> token) {
    return (Capability<T>) INSTANCE.named(token.getType());
  }

  Capability<?> named(String name) {
    return byName.computeIfAbsent(name, Capability::new);
  }
}
