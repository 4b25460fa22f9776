package net.minecraft.world.entity.monster;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;

/** Only a type to test for: no mob of the host is one. */
public abstract class Spider extends Monster {
  @HostOnly
  protected Spider(Level level, EntityType<?> type) {
    super(type, level);
  }

  /** Nothing in the host climbs. */
  @Srg("m_33816_")
  public boolean isClimbing() {
    return false;
  }
}
