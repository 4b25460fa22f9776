package io.github.Sorcery_Dynasties.aperioculos.mirror;

import io.github.Sorcery_Dynasties.aperioculos.engine.Frame;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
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

  /** Each section is checked once in this many ticks, but no more than one in a tick. */
  private static final int ROTATION_TICKS = 600;

  private final Thread serverThread = Thread.currentThread();
  private final ServerLevel level;
  private final Frame frame;
  private final Long2ObjectLinkedOpenHashMap<SectionWatch> watches =
      new Long2ObjectLinkedOpenHashMap<>();
  private final ByteBuf bytes = Unpooled.buffer();
  private final FriendlyByteBuf gameView = new FriendlyByteBuf(bytes);
  private final CRC32C checksum = new CRC32C();
  private int tick;
  private int rotationCredit;

  /** At first, the record that opens the level is waiting. */
  private boolean hasUnsentChanges = true;

  private volatile boolean changedOffThread;

  public SectionMirror(ServerLevel level, Frame frame) {
    this.level = level;
    this.frame = frame;
  }

  /** The chunk, if the game counts it as loaded. */
  @Nullable
  public static LevelChunk loadedChunk(ServerLevel level, int x, int z) {
    ServerChunkCache chunks = level.getChunkSource();
    return chunks.hasChunk(x, z) ? chunks.getChunkNow(x, z) : null;
  }

  /** Whether the engine's copy is as the game has it, without a frame being sent first. */
  public boolean isCurrent() {
    return !hasUnsentChanges && !changedOffThread;
  }

  /** Comes before each frame that starts an operation. */
  public void flush() {
    if (changedOffThread) {
      changedOffThread = false;
      watches.values().stream()
          .filter(watch -> watch.changedOffThread)
          .toList()
          .forEach(this::drop);
    }
  }

  public void frameSent() {
    hasUnsentChanges = false;
  }

  public void send(int x, int y, int z) {
    LevelChunkSection section = sectionAt(x, y, z);
    if (section == null) {
      Wire.Unloaded.append(frame, x, y, z);
      return;
    }
    forget(x, y, z);
    var watch = new SectionWatch(this, section, x, y, z);
    watch.attach();
    watches.put(key(x, y, z), watch);
    watch.checksum = copy(section);
    append(watch, false);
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

  /** Checks the sections in turn for changes that a mod made behind the hook's back. */
  public void tick() {
    tick++;
    rotationCredit += Math.min(watches.size(), ROTATION_TICKS);
    if (rotationCredit < ROTATION_TICKS) {
      return;
    }
    rotationCredit -= ROTATION_TICKS;
    SectionWatch watch = watches.getAndMoveToLast(watches.firstLongKey());
    if (sectionAt(watch.x, watch.y, watch.z) != watch.section) {
      drop(watch);
      return;
    }
    long current = copy(watch.section);
    if (current != watch.checksum) {
      watch.checksum = current;
      append(watch, true);
    }
  }

  void blockSet(SectionWatch watch, int localX, int localY, int localZ, BlockState state) {
    if (Thread.currentThread() != serverThread) {
      watch.changedOffThread = true;
      changedOffThread = true;
      return;
    }
    watch.changesThisTick = watch.tickOfChanges == tick ? watch.changesThisTick + 1 : 1;
    watch.tickOfChanges = tick;
    if (watch.changesThisTick > MAX_CHANGES_PER_TICK) {
      drop(watch);
      return;
    }
    Wire.Block.append(
        frame,
        watch.x << 4 | localX,
        watch.y << 4 | localY,
        watch.z << 4 | localZ,
        Block.getId(state));
    hasUnsentChanges = true;
  }

  private void drop(SectionWatch watch) {
    forget(watch.x, watch.y, watch.z);
    Wire.DropSection.append(frame, watch.x, watch.y, watch.z);
    hasUnsentChanges = true;
  }

  @Nullable
  private LevelChunkSection sectionAt(int x, int y, int z) {
    LevelChunk chunk = loadedChunk(level, x, z);
    return chunk == null ? null : chunk.getSection(level.getSectionIndexFromSectionY(y));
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

  private void append(SectionWatch watch, boolean isRefresh) {
    Wire.Section.append(frame, watch.x, watch.y, watch.z, isRefresh ? 1 : 0);
    frame.tail(bytes.array(), bytes.arrayOffset(), bytes.writerIndex());
    hasUnsentChanges = true;
  }

  /** 22 bits hold any section within the world border. */
  private static long key(int x, int y, int z) {
    return (long) x << 42 | (z & 0x3F_FFFFL) << 20 | (y & 0xF_FFFFL);
  }
}
