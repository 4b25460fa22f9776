package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.IdTable;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.settings.Conditions;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/**
 * One level's living entities, each in a lasting slot of direct memory.
 *
 * <p>Hooks only mark a slot. A mob's pose is written at the end of its own tick, while the game has
 * it in cache, and whatever else is marked is written by {@link #flush} before the engine looks.
 */
public final class BodyTable {
  private static final int POSE = 1;

  /** Life, visibility, effects and mount. */
  public static final int STATE = 1 << 1;

  /** Attributes, hearing, profile and memories that were loaded. */
  public static final int SLOW_VALUES = 1 << 2;

  /** Slots that a query lends to entities that are not in the level. */
  public static final int SPARE_FOR_OBSERVER = 0;

  public static final int SPARE_FOR_TARGET = 1;

  private static final int EVERYTHING = POSE | STATE | SLOW_VALUES;
  private static final int GONE = 1 << 3;

  /** They are read with the state and the slow values too. */
  private static final int CONDITIONS = 1 << 4;

  private static final int FIRST_SLOT = 2;
  private static final int FIRST_CAPACITY = 64;
  private static final int SPARE_KINDS = 1024;

  private final Thread serverThread = Thread.currentThread();
  private final RequestBuffer request;
  private final IdTable<EntityKind> kinds;
  private final Platform platform;
  private final BodyWriter writer;
  private final BodyConditions conditions = new BodyConditions();
  private final IntArrayList queue = new IntArrayList();
  private final IntArrayList free = new IntArrayList();

  /** Those whose footprint has changed since the last flush. */
  private final IntArrayList footprintChanged = new IntArrayList();

  /** The engine needs these to stay unused until its next tick is done. */
  private final IntArrayList leaving = new IntArrayList();

  private ByteBuffer records = RequestBuffer.allocate(FIRST_CAPACITY * Wire.Body.SIZE);
  private LivingEntity[] entities = new LivingEntity[FIRST_CAPACITY];
  private byte[] marks = new byte[FIRST_CAPACITY];

  /** Its pose counts as marked. Most moves are in a mob's own tick, and never reach the queue. */
  private int lastMoved = Wire.Codes.NO_SLOT;

  private int slotCount = FIRST_SLOT;
  private volatile boolean dirtiedOffThread;

  /** While the engine may be reading the records on another thread, hooks only mark. */
  private boolean isLent;

  /** {@code levelFlags} are the {@code BodyFlags} that hold for every entity. */
  public BodyTable(RequestBuffer request, Platform platform, int levelFlags) {
    this.request = request;
    kinds =
        new IdTable<>(
            "entity types and profiles",
            (kind, id) -> {
              byte[] described = kind.toJson();
              Wire.Kind.append(request, id);
              request.tail(described);
            });
    this.platform = platform;
    conditions.resize(FIRST_CAPACITY);
    writer = new BodyWriter(kinds, platform, levelFlags);
  }

  /** Notes that something about an entity has changed. Any thread may call it, for any entity. */
  public static void markDirty(Entity entity, int what) {
    BodyTable table = ((EntityExtension) entity).aperioculos$table();
    if (table == null) {
      return;
    }
    if (Thread.currentThread() == table.serverThread) {
      table.mark(((EntityExtension) entity).aperioculos$slot(), what);
    } else {
      table.dirtiedOffThread = true;
    }
  }

  /** Like {@link #markDirty}, for a change of position, box or direction. */
  public static void markMoved(Entity entity) {
    BodyTable table = ((EntityExtension) entity).aperioculos$table();
    if (table == null) {
      return;
    }
    int slot = ((EntityExtension) entity).aperioculos$slot();
    if (Thread.currentThread() != table.serverThread) {
      table.dirtiedOffThread = true;
    } else if (slot != table.lastMoved) {
      table.markLastMoved();
      table.lastMoved = slot;
    }
  }

  /** The mount beneath this entity, and so beneath all that ride it, has changed. */
  public static void markRidersDirty(Entity rider) {
    markDirty(rider, STATE);
    rider.getPassengers().forEach(BodyTable::markRidersDirty);
  }

  /** The entity and its riders have just ticked. */
  public static void ticked(Entity entity) {
    BodyTable table = ((EntityExtension) entity).aperioculos$table();
    if (table != null) {
      table.writeIfMoved((LivingEntity) entity, ((EntityExtension) entity).aperioculos$slot());
    }
    if (entity.isVehicle()) {
      ridersTicked(entity.getPassengers());
    }
  }

  /** Known only of the living entities in a level, and only if the config asks for it. */
  public static boolean isMoving(Entity entity) {
    BodyTable table = ((EntityExtension) entity).aperioculos$table();
    return table != null
        && table.conditions.isMoving((LivingEntity) entity, table.slotOf(entity), table.records);
  }

  private static void ridersTicked(List<Entity> riders) {
    for (int i = 0; i < riders.size(); i++) {
      ticked(riders.get(i));
    }
  }

  public ByteBuffer records() {
    return records;
  }

  /** The records, to which nothing is written until {@link #takeBack}. */
  public ByteBuffer lend() {
    isLent = true;
    return records;
  }

  public void takeBack() {
    isLent = false;
  }

  /** It stays known until the end of the tick in which it left. */
  @Nullable
  public LivingEntity entity(int slot) {
    return slot >= 0 && slot < slotCount ? entities[slot] : null;
  }

  /** {@code NO_SLOT} for an entity that is not in this table. */
  public int slotOf(@Nullable Entity entity) {
    return entity != null && ((EntityExtension) entity).aperioculos$table() == this
        ? ((EntityExtension) entity).aperioculos$slot()
        : Wire.Codes.NO_SLOT;
  }

  /** Valid after a flush. */
  public int kindOf(LivingEntity entity) {
    int slot = slotOf(entity);
    return slot == Wire.Codes.NO_SLOT
        ? kinds.idOf(EntityKind.of(entity))
        : Wire.Body.kind(records, slot * Wire.Body.SIZE);
  }

  /** Valid after a flush. */
  public double visibilityAttribute(int slot) {
    return has(slot, Wire.BodyFlags.OWN_VISIBILITY)
        ? GameCalls.attribute(entities[slot], platform.visibilityAttribute(), 1)
        : 1;
  }

  /** Valid after a flush. */
  public double loudnessAttribute(LivingEntity entity) {
    int slot = slotOf(entity);
    return slot == Wire.Codes.NO_SLOT || has(slot, Wire.BodyFlags.OWN_LOUDNESS)
        ? GameCalls.attribute(entity, platform.loudnessAttribute(), 1)
        : 1;
  }

  public void configure(Conditions changed) {
    conditions.configure(changed);
    markAll(CONDITIONS);
  }

  /** Most of what conditions ask has no hook, so it is read before each scan. */
  public void pollConditions(Level level) {
    if (conditions.mayBeStale(level)) {
      markAll(CONDITIONS);
    }
  }

  public int count() {
    return slotCount - free.size() - FIRST_SLOT;
  }

  /** A kind is never taken back, and mods may invent profiles without end. */
  public boolean hasManyUnusedKinds() {
    return kinds.size() > SPARE_KINDS + 2 * count();
  }

  public void tagsChanged() {
    kinds.describeAgain();
  }

  /** Takes an entity that is not in it, and returns its slot. */
  public int add(LivingEntity entity) {
    if (free.isEmpty() && slotCount == entities.length) {
      grow();
    }
    int slot = free.isEmpty() ? slotCount++ : free.popInt();
    entities[slot] = entity;
    ((EntityExtension) entity).aperioculos$track(this, slot);
    ((AttributeMapExtension) entity.getAttributes()).aperioculos$setOwner(entity);
    conditions.added(slot);
    mark(slot, EVERYTHING);
    return slot;
  }

  public void remove(LivingEntity entity) {
    int slot = slotOf(entity);
    if (slot != Wire.Codes.NO_SLOT) {
      ((EntityExtension) entity).aperioculos$track(null, Wire.Codes.NO_SLOT);
      // Once the slot is free, no move may still name it.
      markLastMoved();
      mark(slot, GONE);
    }
  }

  public void removeAll(Consumer<LivingEntity> beforeEach) {
    for (int slot = FIRST_SLOT; slot < slotCount; slot++) {
      if (slotOf(entities[slot]) == slot) {
        beforeEach.accept(entities[slot]);
        remove(entities[slot]);
      }
    }
  }

  /** Has an entity read live for a query, and returns its slot. A flush must follow. */
  public int readLive(LivingEntity entity, int spareSlot) {
    int slot = slotOf(entity);
    if (slot != Wire.Codes.NO_SLOT) {
      mark(slot, POSE | STATE);
      return slot;
    }
    entities[spareSlot] = entity;
    PoseWriter.write(entity, records, spareSlot * Wire.Body.SIZE);
    writeValues(spareSlot, STATE | SLOW_VALUES);
    return spareSlot;
  }

  /**
   * Writes all that is marked, and tells the engine who has come, gone or changed. Returns whether
   * there was more to tell than moves.
   */
  public boolean flush() {
    boolean hasNews = false;
    if (dirtiedOffThread) {
      dirtiedOffThread = false;
      markAll(EVERYTHING);
    }
    markLastMoved();
    // Oldest first, so that slots, and with them the order of events, follow the game's order.
    for (int i = 0; i < queue.size(); i++) {
      int slot = queue.getInt(i);
      int what = marks[slot];
      if ((what & GONE) != 0) {
        Wire.Remove.append(request, slot);
        leaving.add(slot);
        hasNews = true;
      } else {
        if ((what & POSE) != 0) {
          writePose(entities[slot], slot);
        }
        if (writeValues(slot, what)) {
          Wire.Place.append(request, slot);
          MemoryRecords.restore(entities[slot], slot, request);
          hasNews = true;
        }
      }
      marks[slot] = 0;
    }
    queue.clear();
    if (!footprintChanged.isEmpty()) {
      Wire.Moved.append(request);
      request.tail(footprintChanged);
      footprintChanged.clear();
    }
    return hasNews;
  }

  /** Frees the slots of those who have left, which the engine has now had a tick to drop. */
  public void endTick() {
    conditions.endTick();
    entities[SPARE_FOR_OBSERVER] = null;
    entities[SPARE_FOR_TARGET] = null;
    while (!leaving.isEmpty()) {
      int slot = leaving.popInt();
      entities[slot] = null;
      free.add(slot);
    }
  }

  private void mark(int slot, int what) {
    int before = marks[slot];
    marks[slot] = (byte) (before | what);
    if (before == 0) {
      queue.add(slot);
    }
  }

  private void markLastMoved() {
    if (lastMoved != Wire.Codes.NO_SLOT) {
      mark(lastMoved, POSE);
      lastMoved = Wire.Codes.NO_SLOT;
    }
  }

  private boolean has(int slot, int flag) {
    return (Wire.Body.flags(records, slot * Wire.Body.SIZE) & flag) != 0;
  }

  private void markAll(int what) {
    for (int slot = FIRST_SLOT; slot < slotCount; slot++) {
      if (slotOf(entities[slot]) == slot) {
        mark(slot, what);
      }
    }
  }

  private void writeIfMoved(LivingEntity entity, int slot) {
    if (Thread.currentThread() != serverThread) {
      dirtiedOffThread = true;
    } else if (isLent) {
      mark(slot, POSE);
    } else if (slot != lastMoved) {
      PoseWriter.writeYawIfTurned(entity, records, slot * Wire.Body.SIZE);
    } else {
      lastMoved = Wire.Codes.NO_SLOT;
      writePose(entity, slot);
    }
  }

  private void writePose(LivingEntity entity, int slot) {
    conditions.noteMove(entity, slot, records);
    if (PoseWriter.update(entity, records, slot * Wire.Body.SIZE)) {
      footprintChanged.add(slot);
    }
  }

  /** Returns whether the engine has to be told. */
  private boolean writeValues(int slot, int what) {
    int at = slot * Wire.Body.SIZE;
    boolean changed = false;
    if ((what & STATE) != 0) {
      changed = writer.writeState(entities[slot], livingMount(entities[slot]), records, at);
    }
    if ((what & SLOW_VALUES) != 0) {
      writer.writeSlowValues(entities[slot], records, at);
      changed = true;
    }
    if ((what & ~POSE) != 0
        && (conditions.update(entities[slot], slot) || (what & SLOW_VALUES) != 0)) {
      writer.writeKind(entities[slot], conditions.metBy(slot), records, at);
      changed = true;
    }
    return changed;
  }

  private int livingMount(Entity rider) {
    Entity mount = rider.getVehicle();
    while (mount != null && !(mount instanceof LivingEntity)) {
      mount = mount.getVehicle();
    }
    return slotOf(mount);
  }

  private void grow() {
    int capacity = 2 * entities.length;
    records =
        RequestBuffer.allocate(capacity * Wire.Body.SIZE).put(0, records, 0, records.capacity());
    entities = Arrays.copyOf(entities, capacity);
    marks = Arrays.copyOf(marks, capacity);
    conditions.resize(capacity);
  }
}
