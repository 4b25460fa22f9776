package net.minecraft.server.network;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.network.Connection;

public class ServerGamePacketListenerImpl {
  @Srg("f_9742_")
  public final Connection connection;

  @HostOnly
  public ServerGamePacketListenerImpl(Connection connection) {
    this.connection = connection;
  }
}
