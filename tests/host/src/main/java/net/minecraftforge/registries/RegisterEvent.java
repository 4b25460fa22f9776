package net.minecraftforge.registries;

import aperioculos.host.HostOnly;
import net.minecraft.core.Registry;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

public class RegisterEvent extends Event implements IModBusEvent {
  @HostOnly public final Registry<?> registry;

  @HostOnly
  public RegisterEvent(Registry<?> registry) {
    this.registry = registry;
  }
}
