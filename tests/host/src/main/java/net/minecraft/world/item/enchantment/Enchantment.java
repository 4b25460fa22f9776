package net.minecraft.world.item.enchantment;

import aperioculos.host.Srg;

public abstract class Enchantment {
  Enchantment() {}

  @Srg("m_6589_")
  public boolean isCurse() {
    return false;
  }
}
