package aperioculos.host.launch;

import java.util.HashMap;
import java.util.Map;
import org.spongepowered.asm.service.IGlobalPropertyService;
import org.spongepowered.asm.service.IPropertyKey;

/** The global map that Mixin expects of its launcher. */
public final class MixinProperties implements IGlobalPropertyService {
  private record Key(String name) implements IPropertyKey {}

  private final Map<IPropertyKey, Object> values = new HashMap<>();

  @Override
  public IPropertyKey resolveKey(String name) {
    return new Key(name);
  }

  @Override
  public void setProperty(IPropertyKey key, Object value) {
    values.put(key, value);
  }

  @Override
  public <T> T getProperty(IPropertyKey key) {
    return getProperty(key, null);
  }

  @SuppressWarnings("unchecked")
  @Override
  public <T> T getProperty(IPropertyKey key, T fallback) {
    return (T) values.getOrDefault(key, fallback);
  }

  @Override
  public String getPropertyString(IPropertyKey key, String fallback) {
    return getProperty(key, fallback);
  }
}
