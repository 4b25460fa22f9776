package net.minecraft.world.damagesource;

import aperioculos.host.Srg;
import net.minecraft.network.chat.Component;

/** Only to compile against: the host never makes one. */
public abstract class CombatTracker {

  private CombatTracker() {}

  @Srg("m_19293_")
  public abstract Component getDeathMessage();
}
