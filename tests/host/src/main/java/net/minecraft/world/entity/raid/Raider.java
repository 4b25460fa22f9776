package net.minecraft.world.entity.raid;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.monster.Monster;
import net.minecraft.world.level.Level;

/** Only a type to test for: no mob of the host is one. */
public abstract class Raider extends Monster {
  @HostOnly
  protected Raider(Level level, EntityType<?> type) {
    super(type, level);
  }

  @Srg("m_37886_")
  public boolean hasActiveRaid() {
    return false;
  }
}
