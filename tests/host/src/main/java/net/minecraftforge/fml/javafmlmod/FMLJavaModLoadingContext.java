package net.minecraftforge.fml.javafmlmod;

import aperioculos.host.HostOnly;
import net.minecraftforge.eventbus.api.IEventBus;

public class FMLJavaModLoadingContext {
  /** Set only while a mod is constructed, on the thread that constructs it. */
  @HostOnly public static final ThreadLocal<FMLJavaModLoadingContext> CURRENT = new ThreadLocal<>();

  private final IEventBus bus;

  @HostOnly
  public FMLJavaModLoadingContext(IEventBus bus) {
    this.bus = bus;
  }

  public static FMLJavaModLoadingContext get() {
    return CURRENT.get();
  }

  public IEventBus getModEventBus() {
    return bus;
  }
}
