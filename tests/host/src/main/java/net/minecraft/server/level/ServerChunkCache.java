package net.minecraft.server.level;

import aperioculos.host.HostOnly;
import aperioculos.host.world.LevelStore;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.chunk.ChunkSource;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.level.ChunkEvent;
import net.minecraftforge.event.level.ChunkTicketLevelUpdatedEvent;

public class ServerChunkCache extends ChunkSource {
  /** The ticket level of a chunk that nothing holds. */
  @HostOnly public static final int NO_TICKET = 45;

  private static final int FULL = 33;
  private final ServerLevel level;
  private final LevelStore store;
  private final Long2IntOpenHashMap tickets = new Long2IntOpenHashMap();
  private final Long2ObjectLinkedOpenHashMap<LevelChunk> accessible =
      new Long2ObjectLinkedOpenHashMap<>();

  /** No longer accessible, but not yet unloaded. */
  private final Long2ObjectLinkedOpenHashMap<LevelChunk> lingering =
      new Long2ObjectLinkedOpenHashMap<>();

  private final AtomicInteger forcedLoads = new AtomicInteger();

  ServerChunkCache(ServerLevel level, LevelStore store) {
    this.level = level;
    this.store = store;
    tickets.defaultReturnValue(NO_TICKET);
  }

  @Override
  public LevelChunk getChunkNow(int x, int z) {
    return level.getServer().isSameThread() ? accessible.get(ChunkPos.asLong(x, z)) : null;
  }

  @Override
  public boolean hasChunk(int x, int z) {
    return ticketLevel(ChunkPos.asLong(x, z)) <= FULL;
  }

  @HostOnly
  @Override
  public LevelChunk getChunk(int x, int z, boolean load) {
    if (!level.getServer().isSameThread()) {
      forcedLoads.incrementAndGet();
      throw new IllegalStateException("The game would wait here for the server thread");
    }
    if (load && getChunkNow(x, z) == null) {
      forcedLoads.incrementAndGet();
      setTicketLevel(new ChunkPos(x, z), FULL);
    }
    return getChunkNow(x, z);
  }

  /** How often a block access had to load a chunk, or came from another thread. */
  @HostOnly
  public int forcedLoads() {
    return forcedLoads.get();
  }

  @HostOnly
  public int ticketLevel(long chunk) {
    return tickets.get(chunk);
  }

  /** The chunk for the light engine, which any thread may ask. */
  @HostOnly
  public LevelChunk peek(int x, int z) {
    return accessible.get(ChunkPos.asLong(x, z));
  }

  /** Forge's event comes first: a listener still finds the chunk as it was. */
  @HostOnly
  public void setTicketLevel(ChunkPos pos, int ticket) {
    long key = pos.toLong();
    int old = ticket == NO_TICKET ? tickets.remove(key) : tickets.put(key, ticket);
    if (old == ticket) {
      return;
    }
    MinecraftForge.EVENT_BUS.post(new ChunkTicketLevelUpdatedEvent(level, key, old, ticket));
    if (ticket > FULL && accessible.containsKey(key)) {
      lingering.put(key, accessible.remove(key));
    } else if (ticket <= FULL && lingering.containsKey(key)) {
      accessible.put(key, lingering.remove(key));
    } else if (ticket <= FULL && !accessible.containsKey(key)) {
      LevelChunk chunk = store.loadChunk(level, pos);
      MinecraftForge.EVENT_BUS.post(new ChunkEvent.Load(chunk, false));
      accessible.put(key, chunk);
      store.loadEntities(level, pos).forEach(level.entities()::add);
    }
    level.lighting().invalidate();
    level.entities().refresh(pos);
  }

  /** Saves and drops the chunks that have lost their last ticket. */
  void unloadUnticketed() {
    if (lingering.isEmpty()) {
      return;
    }
    for (LevelChunk chunk : List.copyOf(lingering.values())) {
      if (ticketLevel(chunk.getPos().toLong()) == NO_TICKET) {
        lingering.remove(chunk.getPos().toLong());
        MinecraftForge.EVENT_BUS.post(new ChunkEvent.Unload(chunk));
        store.save(chunk, level.entities().in(chunk.getPos()));
      }
    }
  }

  @HostOnly
  public void unloadAll() {
    for (long key : tickets.keySet().toLongArray()) {
      setTicketLevel(new ChunkPos(key), NO_TICKET);
    }
    unloadUnticketed();
  }
}
