package net.minecraft.world.damagesource;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.Entity;

public class DamageSource {
  private final Entity direct;
  private final Entity attacker;

  @HostOnly
  public DamageSource(Entity direct, Entity attacker) {
    this.direct = direct;
    this.attacker = attacker;
  }

  @Srg("m_7640_")
  public Entity getDirectEntity() {
    return direct;
  }

  @Srg("m_7639_")
  public Entity getEntity() {
    return attacker;
  }
}
