package net.minecraft.world.item;

/** Only to compile against: the host never makes one. */
public abstract class CreativeModeTab {

  private CreativeModeTab() {}
}
