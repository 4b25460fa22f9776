package net.minecraft.network;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.ArrayList;
import java.util.List;

/** The way to one client. Only mods' messages travel on it. */
public class Connection {
  /** The messages that have been sent, each as the work of its arrival. */
  @HostOnly public final List<Runnable> inFlight = new ArrayList<>();

  @HostOnly public final boolean isModded;

  @HostOnly
  public Connection(boolean isModded) {
    this.isModded = isModded;
  }

  @Srg("m_129536_")
  public boolean isConnected() {
    return true;
  }
}
