package net.minecraft.world.entity.projectile;

import aperioculos.host.Srg;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.TraceableEntity;
import net.minecraft.world.level.Level;

public abstract class Projectile extends Entity implements TraceableEntity {
  private Entity owner;

  protected Projectile(EntityType<?> type, Level level) {
    super(type, level);
  }

  @Override
  public Entity getOwner() {
    return owner;
  }

  @Srg("m_5602_")
  public void setOwner(Entity owner) {
    this.owner = owner;
  }
}
