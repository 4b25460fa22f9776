package net.minecraft.world.entity.monster;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/** Only a type to test for: no mob of the host is one. */
public abstract class Drowned extends Monster {
  @HostOnly
  protected Drowned(Level level, EntityType<?> type) {
    super(type, level);
  }

  @Srg("m_32395_")
  public boolean okTarget(LivingEntity prey) {
    return !level().isDay() || prey.isInWater();
  }
}
