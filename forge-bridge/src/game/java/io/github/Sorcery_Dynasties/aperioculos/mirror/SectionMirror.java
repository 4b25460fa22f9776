package io.github.Sorcery_Dynasties.aperioculos.mirror;

import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32C;
import javax.annotation.Nullable;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.server.level.ServerChunkCache;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;

/** Sends the sections that the engine asks for, and from then on every change to them. */
public final class SectionMirror {
  /** Past this many in a tick, copying the section again is cheaper. */
  private static final int MAX_CHANGES_PER_TICK = 256;

  /**
   * Each section is checked once in this many ticks, or more seldom if that would be over one a
   * tick.
   */
  private static final int ROTATION_TICKS = 600;

  private final Thread serverThread = Thread.currentThread();
  private final ServerLevel level;
  private final RequestBuffer request;
  private final Long2ObjectLinkedOpenHashMap<SectionWatch> watches =
      new Long2ObjectLinkedOpenHashMap<>();

  /** The first of the chunks that wait for a check, each of which links to the next. */
  private final AtomicReference<ChunkWatch> toCheck = new AtomicReference<>();

  private final ByteBuf bytes = Unpooled.buffer();
  private final FriendlyByteBuf gameView = new FriendlyByteBuf(bytes);
  private final CRC32C checksum = new CRC32C();
  private int tick;
  private int rotationCredit;

  /** At first, the record that opens the level is waiting. */
  private boolean hasUnsentChanges = true;

  public SectionMirror(ServerLevel level, RequestBuffer request) {
    this.level = level;
    this.request = request;
  }

  /** The chunk, if the game counts it as loaded. */
  @Nullable
  public static LevelChunk loadedChunk(ServerLevel level, int x, int z) {
    ServerChunkCache chunks = level.getChunkSource();
    return chunks.hasChunk(x, z) ? chunks.getChunkNow(x, z) : null;
  }

  /** Whether the engine's copy is as the game has it, without a request being sent first. */
  public boolean isCurrent() {
    flush();
    return !hasUnsentChanges;
  }

  /** Comes before each request that starts an operation. */
  public void flush() {
    if (toCheck.get() != null) {
      for (ChunkWatch chunk = toCheck.getAndSet(null); chunk != null; ) {
        chunk = chunk.checkSections(this);
      }
    }
  }

  public boolean isEmpty() {
    return watches.isEmpty();
  }

  public void requestSent() {
    hasUnsentChanges = false;
  }

  public void send(int x, int y, int z) {
    LevelChunk chunk = loadedChunk(level, x, z);
    if (chunk == null) {
      Wire.Unloaded.append(request, x, y, z);
      return;
    }
    forget(x, y, z);
    ChunkWatch known = ((ChunkWatch.ChunkExtension) chunk).aperioculos$watch();
    var watch =
        new SectionWatch(this, known != null ? known : new ChunkWatch(chunk, toCheck), x, y, z);
    watches.put(key(x, y, z), watch);
    sendCopy(watch, copy(watch.section));
  }

  /** The engine has dropped this section. */
  public void forget(int x, int y, int z) {
    SectionWatch watch = watches.remove(key(x, y, z));
    if (watch != null) {
      watch.detach();
    }
  }

  public void forgetAll() {
    watches.values().forEach(SectionWatch::detach);
    watches.clear();
    hasUnsentChanges = true;
  }

  public void dropChunk(int x, int z) {
    for (int y = level.getMinSection(); y < level.getMaxSection() && !watches.isEmpty(); y++) {
      SectionWatch watch = watches.get(key(x, y, z));
      if (watch != null) {
        drop(watch);
      }
    }
  }

  public void tick() {
    tick++;
  }

  /** Looks for writes that no hook sees. It is called once in every {@code ticks}. */
  public void audit(int ticks) {
    // A mod may have kept an array of sections, and stored into it later.
    watches.values().forEach(SectionWatch::checkIfReplaced);
    flush();
    rotationCredit += ticks * Math.min(watches.size(), ROTATION_TICKS);
    for (; rotationCredit >= ROTATION_TICKS; rotationCredit -= ROTATION_TICKS) {
      if (!watches.isEmpty()) {
        compareBytes(watches.getAndMoveToLast(watches.firstLongKey()));
      }
    }
  }

  private void compareBytes(SectionWatch watch) {
    if (loadedChunk(level, watch.x, watch.z) != watch.chunk.chunk
        || !watch.isValid(watch.chunk.sectionArray)) {
      drop(watch);
      return;
    }
    long current = copy(watch.section);
    if (current != watch.checksum) {
      // Most often the changes were reported. Dropping it would cost the next scan a second round.
      sendCopy(watch, current);
    }
  }

  private void sendCopy(SectionWatch watch, long ofCopy) {
    watch.checksum = ofCopy;
    watch.wasEmpty = watch.section.hasOnlyAir();
    Wire.Section.append(request, watch.x, watch.y, watch.z);
    request.tail(bytes.array(), bytes.arrayOffset(), bytes.writerIndex());
    hasUnsentChanges = true;
  }

  void blockSet(SectionWatch watch, int cell, BlockState state) {
    if (Thread.currentThread() != serverThread) {
      watch.invalidate();
      return;
    }
    watch.changesThisTick = watch.tickOfChanges == tick ? watch.changesThisTick + 1 : 1;
    watch.tickOfChanges = tick;
    if (watch.changesThisTick > MAX_CHANGES_PER_TICK) {
      drop(watch);
      return;
    }
    if (watch.wasEmpty) {
      return;
    }
    Wire.Block.append(
        request,
        watch.x << 4 | cell & 15,
        watch.y << 4 | cell >> 8,
        watch.z << 4 | cell >> 4 & 15,
        Block.getId(state));
    hasUnsentChanges = true;
  }

  void check(SectionWatch watch, LevelChunkSection[] sections) {
    if (!watch.isValid(sections)) {
      drop(watch);
    } else if (watch.section.hasOnlyAir() != watch.wasEmpty) {
      // Dropping it would leave the rest of the next scan to the server thread.
      sendCopy(watch, copy(watch.section));
    }
  }

  private void drop(SectionWatch watch) {
    forget(watch.x, watch.y, watch.z);
    Wire.DropSection.append(request, watch.x, watch.y, watch.z);
    hasUnsentChanges = true;
  }

  /** Leaves the game's bytes in {@link #bytes}, and returns their checksum. */
  private long copy(LevelChunkSection section) {
    bytes.clear();
    if (!section.hasOnlyAir()) {
      section.getStates().write(gameView);
    }
    checksum.reset();
    checksum.update(bytes.array(), bytes.arrayOffset(), bytes.writerIndex());
    return checksum.getValue();
  }

  /** 22 bits hold any section within the world border. */
  private static long key(int x, int y, int z) {
    return (long) x << 42 | (z & 0x3F_FFFFL) << 20 | (y & 0xF_FFFFL);
  }
}
