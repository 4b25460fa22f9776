package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/**
 * The copy of its memories that a mob carries itself. While the engine holds them, it is brought up
 * to date when it is read or saved. Otherwise it is the only copy, and does not age. Any thread may
 * use it.
 */
public final class StoredMemories {
  /** A memory as it was at that tick of the server. */
  private record Entry(Memory memory, int tick) {}

  private final LivingEntity mob;
  private final List<Entry> entries = new ArrayList<>(1);
  private String dimension;
  private boolean isInEngine = true;

  private StoredMemories(LivingEntity mob, String dimension) {
    this.mob = mob;
    this.dimension = dimension;
  }

  /** Null for a mob that has never known anything. */
  @Nullable
  public static StoredMemories of(Entity entity) {
    return entity instanceof LivingEntityExtension mob ? mob.aperioculos$memories() : null;
  }

  /** For memories that the engine of this level holds. */
  public static StoredMemories getOrCreate(LivingEntity mob, Level level) {
    if (of(mob) == null) {
      ((LivingEntityExtension) mob)
          .aperioculos$setMemories(new StoredMemories(mob, dimensionOf(level)));
    }
    return of(mob);
  }

  /** Gives a mob the memories that were saved in this dimension. */
  public static void load(LivingEntity mob, String dimension, List<Memory> memories) {
    var loaded = new StoredMemories(mob, dimension);
    loaded.isInEngine = false;
    loaded.replace(memories);
    ((LivingEntityExtension) mob).aperioculos$setMemories(loaded);
    BodyTable.markDirty(mob, BodyTable.SLOW_VALUES);
  }

  public static String dimensionOf(Level level) {
    return level.dimension().location().toString();
  }

  /**
   * The memories now, the highest awareness first. A position in another dimension has lapsed, and
   * gives way to the mob's own: whoever follows it will come that way.
   */
  public synchronized List<Memory> read() {
    boolean hasMoved = !dimension.equals(dimensionOf(mob.level()));
    return entries.stream()
        .map(entry -> entry.memory.after(ticksSince(entry)))
        .map(memory -> hasMoved ? memory.outOfSightAt(mob.position()) : memory)
        .sorted(Comparator.comparingDouble(Memory::awareness).reversed())
        .toList();
  }

  public synchronized void replace(List<Memory> memories) {
    entries.clear();
    memories.forEach(memory -> entries.add(new Entry(memory, now())));
  }

  /** Takes a memory as it was at that tick of the server. */
  public synchronized void put(Memory memory, int tick) {
    remove(memory.target());
    entries.add(new Entry(memory, tick));
  }

  public synchronized void remove(UUID target) {
    entries.removeIf(entry -> entry.memory.target().equals(target));
  }

  /** The engine holds this entity's memories no longer, so they stop ageing. */
  public static void leaveEngine(Entity entity) {
    StoredMemories stored = of(entity);
    if (stored != null) {
      stored.stopAgeing();
    }
  }

  private synchronized void stopAgeing() {
    entries.replaceAll(entry -> new Entry(entry.memory.after(ticksSince(entry)), now()));
    isInEngine = false;
  }

  /** Returns the memories that the engine has to be given: none if it holds them already. */
  synchronized List<Memory> enterEngine() {
    if (isInEngine) {
      return List.of();
    }
    List<Memory> memories = read();
    dimension = dimensionOf(mob.level());
    isInEngine = true;
    replace(memories);
    return memories;
  }

  private int ticksSince(Entry entry) {
    return isInEngine ? now() - entry.tick : 0;
  }

  private int now() {
    MinecraftServer server = mob.getServer();
    return server == null ? 0 : server.getTickCount();
  }
}
