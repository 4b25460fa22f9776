package net.minecraft.world.entity;

import aperioculos.host.Srg;

public interface TraceableEntity {
  @Srg("m_19749_")
  Entity getOwner();
}
