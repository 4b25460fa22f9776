package net.minecraftforge.network;

import aperioculos.host.HostOnly;
import java.util.concurrent.CompletableFuture;
import net.minecraftforge.eventbus.api.Event;

public class NetworkEvent extends Event {
  private NetworkEvent() {}

  public static class Context {
    private boolean handled;

    @HostOnly
    public Context() {}

    /** At once, as messages arrive on the thread that the work is meant for. */
    public CompletableFuture<Void> enqueueWork(Runnable work) {
      work.run();
      return CompletableFuture.completedFuture(null);
    }

    public void setPacketHandled(boolean handled) {
      this.handled = handled;
    }

    public boolean getPacketHandled() {
      return handled;
    }
  }
}
