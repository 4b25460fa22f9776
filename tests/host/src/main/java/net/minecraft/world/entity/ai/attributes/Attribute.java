package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.Srg;

public class Attribute {
  private final double defaultValue;
  private boolean syncable;

  protected Attribute(String descriptionId, double defaultValue) {
    this.defaultValue = defaultValue;
  }

  @Srg("m_22082_")
  public double getDefaultValue() {
    return defaultValue;
  }

  @Srg("m_6740_")
  public double sanitizeValue(double value) {
    return value;
  }

  @Srg("m_22086_")
  public boolean isClientSyncable() {
    return syncable;
  }

  @Srg("m_22084_")
  public Attribute setSyncable(boolean syncable) {
    this.syncable = syncable;
    return this;
  }
}
