package com.tacz.guns.api.event.common;

import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraftforge.eventbus.api.Cancelable;
import net.minecraftforge.eventbus.api.Event;

/** Stands in for TaCZ's. */
@Cancelable
public class GunFireEvent extends Event {
  private final LivingEntity by;
  private final ItemStack gun;

  public GunFireEvent(LivingEntity by, ItemStack gun) {
    this.by = by;
    this.gun = gun;
  }

  public LivingEntity getShooter() {
    return by;
  }

  public ItemStack getGunItemStack() {
    return gun;
  }
}
