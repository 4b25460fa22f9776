package net.minecraftforge.event.level;

import aperioculos.host.HostOnly;
import net.minecraft.server.level.ServerLevel;
import net.minecraftforge.eventbus.api.Event;

public class ChunkTicketLevelUpdatedEvent extends Event {
  private final ServerLevel level;
  private final long chunk;
  private final int before;
  private final int after;

  @HostOnly
  public ChunkTicketLevelUpdatedEvent(ServerLevel level, long chunk, int before, int after) {
    this.level = level;
    this.chunk = chunk;
    this.before = before;
    this.after = after;
  }

  public ServerLevel getLevel() {
    return level;
  }

  public long getChunkPos() {
    return chunk;
  }

  public int getOldTicketLevel() {
    return before;
  }

  public int getNewTicketLevel() {
    return after;
  }
}
