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
}
