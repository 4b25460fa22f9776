package com.mrcrayfish.guns.event;

import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraftforge.event.entity.player.PlayerEvent;

/** Stands in for that of MrCrayfish's Gun Mod. */
public class GunFireEvent extends PlayerEvent {
  private final ItemStack gun;

  GunFireEvent(Player by, ItemStack gun) {
    super(by);
    this.gun = gun;
  }

  public ItemStack getStack() {
    return gun;
  }

  public static class Post extends GunFireEvent {
    public Post(Player by, ItemStack gun) {
      super(by, gun);
    }
  }
}
