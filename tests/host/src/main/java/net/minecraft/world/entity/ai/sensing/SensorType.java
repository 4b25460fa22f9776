package net.minecraft.world.entity.ai.sensing;

import aperioculos.host.Srg;
import java.util.function.Supplier;

public class SensorType<U extends Sensor<?>> {
  private final Supplier<U> factory;

  public SensorType(Supplier<U> factory) {
    this.factory = factory;
  }

  @Srg("m_26827_")
  public U create() {
    return factory.get();
  }
}
