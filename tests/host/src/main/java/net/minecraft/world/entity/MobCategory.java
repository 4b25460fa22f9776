package net.minecraft.world.entity;

import aperioculos.host.Srg;
import java.util.Locale;

public enum MobCategory {
  MONSTER,
  CREATURE,
  AMBIENT,
  AXOLOTLS,
  UNDERGROUND_WATER_CREATURE,
  WATER_CREATURE,
  WATER_AMBIENT,
  MISC;

  @Srg("m_21607_")
  public String getName() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Srg("m_7912_")
  public String getSerializedName() {
    return getName();
  }
}
