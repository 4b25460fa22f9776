package net.minecraftforge.common.capabilities;

import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

public final class RegisterCapabilitiesEvent extends Event implements IModBusEvent {
  public <T> void register(Class<T> type) {
    Capability<?> capability = CapabilityManager.INSTANCE.named(type.getName().replace('.', '/'));
    if (capability.registered) {
      throw new IllegalArgumentException(type.getName() + " is registered twice");
    }
    capability.registered = true;
  }
}
