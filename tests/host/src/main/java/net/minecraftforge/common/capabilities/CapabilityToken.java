package net.minecraftforge.common.capabilities;

import java.lang.reflect.ParameterizedType;

public abstract class CapabilityToken<T> {
  /** Like Forge's transformer, this fails unless the subclass has kept its generic signature. */
  protected final String getType() {
    var argument =
        ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0];
    return argument.getTypeName().replace('.', '/');
  }
}
