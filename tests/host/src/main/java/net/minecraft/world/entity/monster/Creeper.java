package net.minecraft.world.entity.monster;

import aperioculos.host.Srg;
import net.minecraft.world.level.Level;

/** Only a type to test for: no mob of the host is one. */
public abstract class Creeper extends Monster {

  private Creeper(Level level) {
    super(null, level);
  }

  @Srg("m_32310_")
  public abstract int getSwellDir();
}
