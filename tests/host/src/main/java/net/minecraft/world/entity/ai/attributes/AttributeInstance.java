package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.Srg;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

public class AttributeInstance {
  private final Attribute attribute;
  private final List<AttributeModifier> modifiers = new ArrayList<>();
  private final Consumer<AttributeInstance> onChange;
  private double base;
  private double value;
  private boolean stale = true;

  AttributeInstance(Attribute attribute, double base, Consumer<AttributeInstance> onChange) {
    this.attribute = attribute;
    this.onChange = onChange;
    this.base = base;
  }

  @Srg("m_22099_")
  public Attribute getAttribute() {
    return attribute;
  }

  @Srg("m_22115_")
  public double getBaseValue() {
    return base;
  }

  @Srg("m_22100_")
  public void setBaseValue(double base) {
    if (this.base != base) {
      this.base = base;
      setDirty();
    }
  }

  @Srg("m_22118_")
  public void addTransientModifier(AttributeModifier modifier) {
    modifiers.add(modifier);
    setDirty();
  }

  @Srg("m_22130_")
  public void removeModifier(AttributeModifier modifier) {
    modifiers.remove(modifier);
    setDirty();
  }

  @Srg("m_22129_")
  protected void setDirty() {
    stale = true;
    onChange.accept(this);
  }

  @Srg("m_22135_")
  public double getValue() {
    if (stale) {
      double sum = base;
      double share = 1;
      double factor = 1;
      for (AttributeModifier modifier : modifiers) {
        switch (modifier.getOperation()) {
          case ADDITION -> sum += modifier.getAmount();
          case MULTIPLY_BASE -> share += modifier.getAmount();
          case MULTIPLY_TOTAL -> factor *= 1 + modifier.getAmount();
        }
      }
      value = attribute.sanitizeValue(sum * share * factor);
      stale = false;
    }
    return value;
  }
}
