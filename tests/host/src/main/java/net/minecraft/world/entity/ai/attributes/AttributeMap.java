package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.Srg;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.core.registries.BuiltInRegistries;

public class AttributeMap {
  private final AttributeSupplier defaults;
  private final Map<Attribute, AttributeInstance> instances = new HashMap<>();

  public AttributeMap(AttributeSupplier defaults) {
    this.defaults = defaults;
  }

  @Srg("m_22171_")
  public boolean hasAttribute(Attribute attribute) {
    return defaults.hasAttribute(attribute);
  }

  @Srg("m_22146_")
  public AttributeInstance getInstance(Attribute attribute) {
    AttributeInstance instance = instances.get(attribute);
    if (instance == null && hasAttribute(attribute)) {
      instance =
          new AttributeInstance(
              attribute, defaults.bases.get(attribute), this::onAttributeModified);
      instances.put(attribute, instance);
    }
    return instance;
  }

  @Srg("m_22181_")
  public double getValue(Attribute attribute) {
    if (!hasAttribute(attribute)) {
      throw new IllegalArgumentException(
          "No attribute " + BuiltInRegistries.ATTRIBUTE.getKey(attribute));
    }
    AttributeInstance instance = instances.get(attribute);
    return instance == null ? defaults.bases.get(attribute) : instance.getValue();
  }

  /** The game notes here which attributes clients must be sent. */
  @Srg("m_22157_")
  private void onAttributeModified(AttributeInstance instance) {}
}
