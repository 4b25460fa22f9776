package net.minecraft.world.entity.ai.goal;

import aperioculos.host.Srg;

public abstract class Goal {
  @Srg("m_8036_")
  public abstract boolean canUse();

  @Srg("m_8045_")
  public boolean canContinueToUse() {
    return canUse();
  }

  @Srg("m_8056_")
  public void start() {}

  @Srg("m_8041_")
  public void stop() {}
}
