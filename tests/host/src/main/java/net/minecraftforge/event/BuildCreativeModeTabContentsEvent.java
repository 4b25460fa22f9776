package net.minecraftforge.event;

import aperioculos.host.HostOnly;
import java.util.function.Supplier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.item.CreativeModeTab;
import net.minecraft.world.level.ItemLike;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

/** Never posted: the host has no creative inventory. */
public final class BuildCreativeModeTabContentsEvent extends Event implements IModBusEvent {

  @HostOnly
  public BuildCreativeModeTabContentsEvent() {}

  public ResourceKey<CreativeModeTab> getTabKey() {
    throw new UnsupportedOperationException("The host has no creative inventory");
  }

  public void accept(Supplier<? extends ItemLike> item) {
    throw new UnsupportedOperationException("The host has no creative inventory");
  }
}
