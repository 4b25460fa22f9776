package net.minecraft.world.item;

import aperioculos.host.HostOnly;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.level.ItemLike;

public class Item implements ItemLike {
  @HostOnly
  public Item() {}

  @Override
  public Item asItem() {
    return this;
  }

  @Override
  public String toString() {
    return BuiltInRegistries.ITEM.getKey(this).getPath();
  }

  public static class Properties {}
}
