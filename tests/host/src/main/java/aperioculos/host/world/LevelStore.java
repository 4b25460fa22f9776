package aperioculos.host.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;

/**
 * The host's disk: what a level keeps of unloaded chunks. It holds no object of a running server.
 */
public final class LevelStore {
  private final Map<ChunkPos, SavedChunk> chunks = new HashMap<>();
  private final Map<ChunkPos, List<CompoundTag>> entities = new HashMap<>();

  public void put(ChunkPos pos, SavedChunk chunk) {
    chunks.put(pos, chunk);
  }

  public Set<ChunkPos> positions() {
    return Set.copyOf(chunks.keySet());
  }

  public LevelChunk loadChunk(Level level, ChunkPos pos) {
    SavedChunk saved = chunks.getOrDefault(pos, SavedChunk.VOID);
    var sections = new LevelChunkSection[level.getSectionsCount()];
    for (int i = 0; i < sections.length; i++) {
      SavedSection section = saved.sections().get(level.getSectionYFromSectionIndex(i));
      sections[i] =
          section == null ? new LevelChunkSection(Blocks.AIR.defaultBlockState()) : section.load();
    }
    return new LevelChunk(level, pos, sections, saved.light());
  }

  /** New objects, with new ids and their old UUIDs. */
  public List<Entity> loadEntities(Level level, ChunkPos pos) {
    List<CompoundTag> saved = Objects.requireNonNullElse(entities.remove(pos), List.of());
    return saved.stream().flatMap(tag -> EntityType.create(tag, level).stream()).toList();
  }

  /** Saves the chunk, and saves and removes all its entities but players. */
  public void save(LevelChunk chunk, List<Entity> inhabitants) {
    Map<Integer, SavedSection> sections = new HashMap<>();
    for (int i = 0; i < chunk.getSectionsCount(); i++) {
      if (!chunk.getSection(i).hasOnlyAir()) {
        sections.put(chunk.getSectionYFromSectionIndex(i), SavedSection.of(chunk.getSection(i)));
      }
    }
    put(chunk.getPos(), new SavedChunk(sections, chunk.savedLight));
    for (Entity entity : inhabitants) {
      var tag = new CompoundTag();
      if (entity.save(tag)) {
        entities.computeIfAbsent(chunk.getPos(), pos -> new ArrayList<>()).add(tag);
        entity.setRemoved(Entity.RemovalReason.UNLOADED_TO_CHUNK);
      }
    }
  }
}
