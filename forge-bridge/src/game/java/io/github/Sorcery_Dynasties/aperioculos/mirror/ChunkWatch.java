package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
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
  final LevelChunkSection[] sectionArray;
  private final AtomicReference<ChunkWatch> toCheck;
  private final AtomicBoolean isQueued = new AtomicBoolean();
  @Nullable private ChunkWatch nextToCheck;

  ChunkWatch(LevelChunk chunk, AtomicReference<ChunkWatch> toCheck) {
    sectionArray = chunk.getSections();
    this.chunk = chunk;
    this.toCheck = toCheck;
    ((ChunkExtension) chunk).aperioculos$setWatch(this);
  }

  /** Has the sections checked before the next question. Any thread may call this. */
  public void requestCheck() {
    if (!isQueued.get() && !isQueued.getAndSet(true)) {
      do {
        nextToCheck = toCheck.get();
      } while (!toCheck.compareAndSet(nextToCheck, this));
    }
  }

  /** Returns the next chunk that waits for this. */
  @Nullable
  ChunkWatch checkSections(SectionMirror mirror) {
    LevelChunkSection[] current = chunk.getSections();
    ChunkWatch next = nextToCheck;
    nextToCheck = null;
    isQueued.set(false);
    for (int i = sections.size() - 1; i >= 0; i--) {
      mirror.check(sections.get(i), current);
    }
    return next;
  }
}
