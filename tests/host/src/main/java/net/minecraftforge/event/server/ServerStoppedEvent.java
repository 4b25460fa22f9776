package net.minecraftforge.event.server;

import net.minecraft.server.MinecraftServer;

public class ServerStoppedEvent extends ServerLifecycleEvent {
  public ServerStoppedEvent(MinecraftServer server) {
    super(server);
  }
}
