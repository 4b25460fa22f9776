package io.github.Sorcery_Dynasties.aperioculos.bodies;

import com.google.common.math.IntMath;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/**
 * The copy of its memories that a mob carries itself. While the engine holds them, it is their last
 * known state, for other threads and for after a failure. Otherwise it is the only copy, and does
 * not age. It names no entity, which it would keep alive. Any thread may use it.
 */
public final class StoredMemories {
  /** A memory as it was at that tick of the server. */
  private record Entry(KnownTarget memory, int tick) {}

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
  public static void load(LivingEntity mob, String dimension, List<KnownTarget> memories) {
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
  public synchronized List<KnownTarget> read() {
    Vec3 arrival = dimension.equals(dimensionOf(mob.level())) ? null : mob.position();
    return entries.stream()
        .map(entry -> copy(entry.memory, ticksSince(entry), arrival))
        .sorted(Comparator.comparingDouble(KnownTarget::getAwareness).reversed())
        .toList();
  }

  public synchronized void replace(List<KnownTarget> memories) {
    entries.clear();
    memories.forEach(this::add);
  }

  public synchronized void put(KnownTarget memory) {
    remove(memory.getId());
    add(memory);
  }

  public synchronized void remove(UUID target) {
    entries.removeIf(entry -> entry.memory.getId().equals(target));
  }

  /** The engine holds them no longer, so they stop ageing. */
  public synchronized void leaveEngine() {
    entries.replaceAll(entry -> new Entry(copy(entry.memory, ticksSince(entry), null), now()));
    isInEngine = false;
  }

  /** Returns the memories that the engine has to be given: none if it holds them already. */
  synchronized List<KnownTarget> enterEngine() {
    if (isInEngine) {
      return List.of();
    }
    List<KnownTarget> memories = read();
    dimension = dimensionOf(mob.level());
    isInEngine = true;
    replace(memories);
    return memories;
  }

  private void add(KnownTarget memory) {
    entries.add(new Entry(copy(memory, 0, null), now()));
  }

  private int ticksSince(Entry entry) {
    return isInEngine ? now() - entry.tick : 0;
  }

  private int now() {
    MinecraftServer server = mob.getServer();
    return server == null ? 0 : server.getTickCount();
  }

  private static KnownTarget copy(KnownTarget memory, int ticks, @Nullable Vec3 arrival) {
    boolean inSight = memory.isInSight() && arrival == null;
    return new KnownTarget(
        memory.getId(),
        null,
        memory.getAwareness(),
        memory.getAlertLevel(),
        inSight,
        arrival == null ? memory.getLastKnownPosition() : arrival,
        memory.getSense(),
        // What is in sight is perceived anew at every scan.
        memory.isInSight()
            ? memory.getAgeTicks()
            : IntMath.saturatedAdd(memory.getAgeTicks(), ticks),
        Math.max(0, memory.getAttackerTicksLeft() - ticks));
  }
}
