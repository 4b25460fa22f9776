package net.minecraftforge.common;

import aperioculos.host.events.Bus;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.IEventBus;

public class MinecraftForge {
  public static final IEventBus EVENT_BUS = new Bus(Event.class);
}
