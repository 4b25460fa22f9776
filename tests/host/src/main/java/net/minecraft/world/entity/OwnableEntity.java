package net.minecraft.world.entity;

import aperioculos.host.Srg;
import java.util.UUID;

public interface OwnableEntity {
  @Srg("m_21805_")
  UUID getOwnerUUID();
}
