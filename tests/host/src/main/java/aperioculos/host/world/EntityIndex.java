package aperioculos.host.world;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import net.minecraft.server.level.ChunkLevel;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerChunkCache;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.entity.LevelCallback;
import net.minecraft.world.phys.AABB;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;

/**
 * A level's entities, in a list for each section. Chunk tickets decide which are tracked and tick.
 */
public final class EntityIndex {
  /** Sections hold entities by their feet, so a search reaches this far for their boxes. */
  private static final int SIDE_REACH = 2;

  private static final int DOWN_REACH = 4;
  private final ServerChunkCache chunks;
  private final LevelCallback<Entity> callbacks;
  private final Long2ObjectLinkedOpenHashMap<Column> columns = new Long2ObjectLinkedOpenHashMap<>();
  private final Int2ObjectLinkedOpenHashMap<Entity> tracked = new Int2ObjectLinkedOpenHashMap<>();
  private final Map<UUID, Entity> byUuid = new HashMap<>();
  private final Int2ObjectLinkedOpenHashMap<Entity> ticking = new Int2ObjectLinkedOpenHashMap<>();
  private Entity[] tickOrder;

  private static final class Column {
    final Int2ObjectLinkedOpenHashMap<List<Entity>> sections = new Int2ObjectLinkedOpenHashMap<>(2);
  }

  /** An entity's place in the index, which the entity keeps up to date. */
  public final class Place {
    private final Entity entity;
    private long chunk;
    private int sectionY;

    private Place(Entity entity) {
      this.entity = entity;
      enter();
    }

    private long currentChunk() {
      return ChunkPos.asLong(entity.getBlockX() >> 4, entity.getBlockZ() >> 4);
    }

    private void enter() {
      chunk = currentChunk();
      sectionY = entity.getBlockY() >> 4;
      columns
          .computeIfAbsent(chunk, key -> new Column())
          .sections
          .computeIfAbsent(sectionY, key -> new ArrayList<>())
          .add(entity);
    }

    private void leave() {
      var sections = columns.get(chunk).sections;
      sections.get(sectionY).remove(entity);
      if (sections.get(sectionY).isEmpty()) {
        sections.remove(sectionY);
      }
      if (sections.isEmpty()) {
        columns.remove(chunk);
      }
    }

    public void moved() {
      if (chunk != currentChunk() || sectionY != entity.getBlockY() >> 4) {
        leave();
        enter();
        refresh();
      }
    }

    public void removed() {
      leave();
      entity.place = null;
      setStatus(entity, FullChunkStatus.INACCESSIBLE);
    }

    private void refresh() {
      setStatus(
          entity,
          entity instanceof Player
              ? FullChunkStatus.ENTITY_TICKING
              : ChunkLevel.fullStatus(chunks.ticketLevel(chunk)));
    }
  }

  public EntityIndex(ServerChunkCache chunks, LevelCallback<Entity> callbacks) {
    this.chunks = chunks;
    this.callbacks = callbacks;
  }

  public boolean add(Entity entity) {
    if (entity.isRemoved()
        || MinecraftForge.EVENT_BUS.post(new EntityJoinLevelEvent(entity, entity.level()))) {
      return false;
    }
    entity.place = new Place(entity);
    entity.place.refresh();
    entity.onAddedToWorld();
    return true;
  }

  /** Follows a change of the chunk's ticket level. */
  public void refresh(ChunkPos chunk) {
    for (Entity entity : in(chunk)) {
      if (entity.place != null) {
        entity.place.refresh();
      }
    }
  }

  private void setStatus(Entity entity, FullChunkStatus status) {
    int id = entity.getId();
    if (isTicking(entity) != (status == FullChunkStatus.ENTITY_TICKING)) {
      tickOrder = null;
      if (ticking.remove(id) == null) {
        ticking.put(id, entity);
      }
    }
    boolean visible = status != FullChunkStatus.INACCESSIBLE;
    if (visible && byId(id) != entity) {
      tracked.put(id, entity);
      byUuid.put(entity.getUUID(), entity);
      callbacks.onTrackingStart(entity);
    } else if (!visible && byId(id) == entity) {
      callbacks.onTrackingEnd(entity);
      tracked.remove(id);
      byUuid.remove(entity.getUUID());
    }
  }

  public Entity byId(int id) {
    return tracked.get(id);
  }

  public Entity byUuid(UUID uuid) {
    return byUuid.get(uuid);
  }

  public Iterable<Entity> tracked() {
    return Collections.unmodifiableCollection(tracked.values());
  }

  public boolean isTicking(Entity entity) {
    return ticking.get(entity.getId()) == entity;
  }

  /** Entities added meanwhile wait for the next round. */
  public void forEachTicking(Consumer<Entity> action) {
    if (tickOrder == null) {
      tickOrder = ticking.values().toArray(Entity[]::new);
    }
    for (Entity entity : tickOrder) {
      if (isTicking(entity)) {
        action.accept(entity);
      }
    }
  }

  /** All entities of a chunk, hidden ones too. */
  public List<Entity> in(ChunkPos chunk) {
    Column column = columns.get(chunk.toLong());
    return column == null
        ? List.of()
        : column.sections.values().stream().flatMap(List::stream).toList();
  }

  /** Visits the entities of accessible chunks whose boxes meet {@code box}. */
  public void forEachIn(AABB box, Consumer<Entity> action) {
    int minX = Mth.floor(box.minX - SIDE_REACH) >> 4;
    int maxX = Mth.floor(box.maxX + SIDE_REACH) >> 4;
    int minZ = Mth.floor(box.minZ - SIDE_REACH) >> 4;
    int maxZ = Mth.floor(box.maxZ + SIDE_REACH) >> 4;
    if ((maxX - minX + 1L) * (maxZ - minZ + 1L) > columns.size()) {
      for (long key : columns.keySet().toLongArray()) {
        int x = ChunkPos.getX(key);
        int z = ChunkPos.getZ(key);
        if (minX <= x && x <= maxX && minZ <= z && z <= maxZ) {
          visit(x, z, box, action);
        }
      }
      return;
    }
    for (int x = minX; x <= maxX; x++) {
      for (int z = minZ; z <= maxZ; z++) {
        visit(x, z, box, action);
      }
    }
  }

  private void visit(int x, int z, AABB box, Consumer<Entity> action) {
    Column column = columns.get(ChunkPos.asLong(x, z));
    if (column == null || !chunks.hasChunk(x, z)) {
      return;
    }
    for (var section : column.sections.int2ObjectEntrySet()) {
      int y = section.getIntKey();
      if (Mth.floor(box.minY - DOWN_REACH) >> 4 <= y && y <= Mth.floor(box.maxY) >> 4) {
        for (Entity entity : section.getValue()) {
          if (entity.getBoundingBox().intersects(box)) {
            action.accept(entity);
          }
        }
      }
    }
  }
}
