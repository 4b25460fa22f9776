package net.minecraft.world.item;

import aperioculos.host.HostOnly;

public abstract class ProjectileWeaponItem extends Item {
  @HostOnly
  protected ProjectileWeaponItem() {}
}
