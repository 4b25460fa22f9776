package net.minecraft;

import aperioculos.host.Srg;
import aperioculos.host.world.IoPool;
import java.util.concurrent.ExecutorService;

public class Util {
  private Util() {}

  @Srg("m_183992_")
  public static ExecutorService ioPool() {
    return IoPool.INSTANCE;
  }
}
