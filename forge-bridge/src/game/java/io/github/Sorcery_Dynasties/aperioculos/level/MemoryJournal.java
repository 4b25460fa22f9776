package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;

/**
 * The memories of a level's mobs as last known, for when the engine can't be asked: after a
 * failure, and on other threads. Reaching into each mob would cost more than the event that tells
 * of the change, so the engine's records are only appended here, and applied to a mob when it needs
 * them.
 *
 * <p>What changes without an event, such as a position, comes with a copy of all memories now and
 * then, which replaces all before it.
 */
final class MemoryJournal {
  /** Those copies are spaced so that they average this. */
  private static final int COPIED_MEMORIES_PER_TICK = 8;

  private static final int CHANGES_BEFORE_COPY = 16_384;

  /** An entry starts with its slot's previous entry, its tick and the size of its record. */
  private static final int HEADER_SIZE = 3 * Integer.BYTES;

  private static final int NO_ENTRY = -1;

  private ByteBuffer entries = RequestBuffer.allocate(1 << 16);
  private int length;
  private int[] latestBySlot = {};
  private int copyTick;
  private int copiedMemories;
  private int changesSinceCopy;

  boolean isCopyDue(int now) {
    return now - copyTick >= copiedMemories / COPIED_MEMORIES_PER_TICK
        || changesSinceCopy > CHANGES_BEFORE_COPY + copiedMemories;
  }

  /** Takes a tick's reply, which may hold a copy of all memories. */
  synchronized void add(ReplyCursor reply, int now, boolean hasCopy, BodyTable bodies) {
    if (hasCopy) {
      length = 0;
      Arrays.fill(latestBySlot, NO_ENTRY);
      copyTick = now;
      copiedMemories = 0;
      changesSinceCopy = 0;
    }
    ByteBuffer b = reply.buffer();
    for (reply.rewind(); reply.next(); ) {
      if (reply.tag() != Wire.Known.TAG) {
        continue;
      }
      int slot = Wire.Known.observer(b, reply.at());
      int change = Wire.Known.change(b, reply.at());
      if (change == Wire.Codes.CHANGE_FORGOT) {
        // The next copy drops this entry, and can't say that the mob's own list is out of date.
        StoredMemories stored = StoredMemories.of(bodies.entity(slot));
        if (stored != null) {
          stored.remove(MemoryRecords.target(b, reply.at()));
        }
      }
      if (change == Wire.Codes.CHANGE_NONE) {
        copiedMemories++;
      } else {
        changesSinceCopy++;
      }
      append(reply, slot, now);
    }
  }

  /** Moves a slot's entries to its mob's {@link StoredMemories}. */
  synchronized void applyTo(LivingEntity mob, int slot, ServerLevel level) {
    var newestFirst = new IntArrayList();
    for (int entry = latest(slot); entry != NO_ENTRY; entry = entries.getInt(entry)) {
      newestFirst.add(entry);
    }
    drop(slot);
    while (!newestFirst.isEmpty()) {
      int entry = newestFirst.popInt();
      int at = entry + HEADER_SIZE;
      Memory memory = MemoryRecords.read(entries, at, entries.getInt(at - Integer.BYTES));
      StoredMemories stored = StoredMemories.getOrCreate(mob, level);
      if (Wire.Known.change(entries, at) == Wire.Codes.CHANGE_FORGOT) {
        stored.remove(memory.target());
      } else {
        stored.put(memory, entries.getInt(entry + Integer.BYTES));
      }
    }
  }

  /** The slot has a new owner, or its mob has been given newer memories. */
  synchronized void drop(int slot) {
    if (latest(slot) != NO_ENTRY) {
      latestBySlot[slot] = NO_ENTRY;
    }
  }

  private int latest(int slot) {
    return slot >= 0 && slot < latestBySlot.length ? latestBySlot[slot] : NO_ENTRY;
  }

  private void append(ReplyCursor record, int slot, int now) {
    int entry = length;
    length += HEADER_SIZE + record.size();
    if (length > entries.capacity()) {
      entries = RequestBuffer.allocate(2 * length).put(0, entries, 0, entry);
    }
    if (slot >= latestBySlot.length) {
      int known = latestBySlot.length;
      latestBySlot = Arrays.copyOf(latestBySlot, 2 * slot + 1);
      Arrays.fill(latestBySlot, known, latestBySlot.length, NO_ENTRY);
    }
    entries
        .putInt(entry, latestBySlot[slot])
        .putInt(entry + Integer.BYTES, now)
        .putInt(entry + 2 * Integer.BYTES, record.size())
        .put(entry + HEADER_SIZE, record.buffer(), record.at(), record.size());
    latestBySlot[slot] = entry;
  }
}
