package net.minecraft.world.item;

import aperioculos.host.Srg;
import net.minecraft.resources.ResourceKey;

/** Only to compile against: the host never makes one. */
public abstract class CreativeModeTabs {

  @Srg("f_256731_")
  public static final ResourceKey<CreativeModeTab> SPAWN_EGGS = null;

  private CreativeModeTabs() {}
}
