package net.minecraft.world.scores;

import aperioculos.host.Srg;

public abstract class Team {
  @Srg("m_5758_")
  public abstract String getName();
}
