package net.minecraft.world.damagesource;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.LivingEntity;

public class DamageSources {
  @HostOnly
  public DamageSources() {}

  @Srg("m_269333_")
  public DamageSource mobAttack(LivingEntity attacker) {
    return new DamageSource(attacker, attacker);
  }
}
