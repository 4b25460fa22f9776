package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import javax.annotation.Nullable;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;

/** The mirrored sections of one chunk. No hook sees a store into its array, only who fetches it. */
public final class ChunkWatch {
  /** Added to every chunk. */
  public interface ChunkExtension {
    @Nullable
    ChunkWatch aperioculos$watch();

    void aperioculos$setWatch(@Nullable ChunkWatch watch);

    void aperioculos$ignoreNextFetch();
  }

  final LevelChunk chunk;
  final List<SectionWatch> sections = new ArrayList<>();
  private final Queue<ChunkWatch> toCheck;
  private volatile boolean isQueued;

  ChunkWatch(LevelChunk chunk, Queue<ChunkWatch> toCheck) {
    this.chunk = chunk;
    this.toCheck = toCheck;
    ((ChunkExtension) chunk).aperioculos$setWatch(this);
  }

  /** Has the sections checked before the next question. Any thread may call this. */
  public void requestCheck() {
    if (!isQueued) {
      isQueued = true;
      toCheck.add(this);
    }
  }

  void dropOutdated(SectionMirror mirror) {
    LevelChunkSection[] current = chunk.getSections();
    isQueued = false;
    for (int i = sections.size() - 1; i >= 0; i--) {
      if (!sections.get(i).matches(current)) {
        mirror.drop(sections.get(i));
      }
    }
  }
}
