package net.minecraft.world.entity;

import aperioculos.host.Srg;
import net.minecraft.world.level.Level;

public abstract class Mob extends LivingEntity {
  private LivingEntity target;

  protected Mob(EntityType<?> type, Level level) {
    super(type, level);
  }

  @Srg("m_5448_")
  public LivingEntity getTarget() {
    return target;
  }

  @Srg("m_6710_")
  public void setTarget(LivingEntity target) {
    this.target = target;
  }
}
