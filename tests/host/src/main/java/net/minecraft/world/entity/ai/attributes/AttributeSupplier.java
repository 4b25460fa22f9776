package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.HashMap;
import java.util.Map;

public class AttributeSupplier {
  /** The base values that new entities of one type start with. */
  @HostOnly public final Map<Attribute, Double> bases = new HashMap<>();

  AttributeSupplier() {}

  @Srg("m_22258_")
  public boolean hasAttribute(Attribute attribute) {
    return bases.containsKey(attribute);
  }

  public static class Builder {
    private final AttributeSupplier supplier = new AttributeSupplier();

    @Srg("m_22268_")
    public Builder add(Attribute attribute, double base) {
      supplier.bases.put(attribute, base);
      return this;
    }

    @Srg("m_22265_")
    public AttributeSupplier build() {
      return supplier;
    }
  }
}
