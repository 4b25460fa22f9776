package net.minecraftforge.fml.event.lifecycle;

import aperioculos.host.HostOnly;
import java.util.concurrent.Executor;

public class FMLCommonSetupEvent extends ParallelDispatchEvent {
  @HostOnly
  public FMLCommonSetupEvent(Executor afterwards) {
    super(afterwards);
  }
}
