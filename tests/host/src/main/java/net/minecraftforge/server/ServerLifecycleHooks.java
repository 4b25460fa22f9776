package net.minecraftforge.server;

import aperioculos.host.HostOnly;
import net.minecraft.server.MinecraftServer;

public class ServerLifecycleHooks {
  private static volatile MinecraftServer current;

  public static MinecraftServer getCurrentServer() {
    return current;
  }

  @HostOnly
  public static void setCurrentServer(MinecraftServer server) {
    current = server;
  }
}
