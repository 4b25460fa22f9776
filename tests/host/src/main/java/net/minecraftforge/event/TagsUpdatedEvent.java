package net.minecraftforge.event;

import aperioculos.host.HostOnly;
import net.minecraftforge.eventbus.api.Event;

public class TagsUpdatedEvent extends Event {
  @HostOnly
  public TagsUpdatedEvent() {}

  public UpdateCause getUpdateCause() {
    return UpdateCause.SERVER_DATA_LOAD;
  }

  public enum UpdateCause {
    SERVER_DATA_LOAD,
    CLIENT_PACKET_RECEIVED
  }
}
