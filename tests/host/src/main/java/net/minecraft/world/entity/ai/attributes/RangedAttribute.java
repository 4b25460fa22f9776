package net.minecraft.world.entity.ai.attributes;

import net.minecraft.util.Mth;

public class RangedAttribute extends Attribute {
  private final double min;
  private final double max;

  public RangedAttribute(String descriptionId, double defaultValue, double min, double max) {
    super(descriptionId, defaultValue);
    this.min = min;
    this.max = max;
  }

  @Override
  public double sanitizeValue(double value) {
    return Double.isNaN(value) ? min : Mth.clamp(value, min, max);
  }
}
