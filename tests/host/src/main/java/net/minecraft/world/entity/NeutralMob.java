package net.minecraft.world.entity;

import aperioculos.host.Srg;

public interface NeutralMob {
  @Srg("m_21674_")
  boolean isAngryAt(LivingEntity other);
}
