package net.minecraft.world.entity.ai.navigation;

import aperioculos.host.Srg;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;

public class GroundPathNavigation extends PathNavigation {

  public GroundPathNavigation(Mob mob, Level level) {
    super(mob, level);
  }

  /** The host's search opens no doors. */
  @Srg("m_26477_")
  public void setCanOpenDoors(boolean canOpen) {}
}
