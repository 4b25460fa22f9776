package net.minecraft.world.item;

import aperioculos.host.Srg;

public class Items {
  @Srg("f_42655_")
  public static final Item LEAD = new Item();
}
