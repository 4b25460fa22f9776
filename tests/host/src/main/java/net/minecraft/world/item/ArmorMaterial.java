package net.minecraft.world.item;

import aperioculos.host.Srg;

public interface ArmorMaterial {
  @Srg("m_6082_")
  String getName();
}
