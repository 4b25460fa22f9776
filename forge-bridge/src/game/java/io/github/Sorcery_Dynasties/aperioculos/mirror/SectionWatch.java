package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.util.List;
import java.util.stream.Stream;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;

/** Ties a section's container of blocks to one place in one mirror. */
public final class SectionWatch {
  final ChunkWatch chunk;
  final LevelChunkSection section;
  final int x;
  final int y;
  final int z;

  /** The game takes a section for air by its count of blocks, whatever its container holds. */
  boolean wasEmpty;

  /** Of the bytes that were sent. */
  long checksum;

  int changesThisTick;
  int tickOfChanges;

  private final SectionMirror mirror;
  private final int index;
  private final PalettedContainer<BlockState> states;
  private volatile boolean isOutdated;

  SectionWatch(SectionMirror mirror, ChunkWatch chunk, int x, int y, int z) {
    this.mirror = mirror;
    this.chunk = chunk;
    this.x = x;
    this.y = y;
    this.z = z;
    index = chunk.chunk.getSectionIndexFromSectionY(y);
    section = chunk.chunk.getSection(index);
    states = section.getStates();
    chunk.sections.add(this);
    // Only a container that a mod has put in several places has more than one.
    setWatches(
        watches().isEmpty()
            ? List.of(this)
            : Stream.concat(watches().stream(), Stream.of(this)).toList());
  }

  /** Called on any thread, once a block has been set. {@code cell} is the game's index. */
  public void blockSet(int cell, BlockState state) {
    mirror.blockSet(this, cell, state);
    // The section's count of blocks is about to change.
    chunk.requestCheck();
  }

  /** Has the section copied again when it is next needed. Any thread may call this. */
  public void invalidate() {
    isOutdated = true;
    chunk.requestCheck();
  }

  void checkIfReplaced() {
    if (chunk.sectionArray[index] != section) {
      chunk.requestCheck();
    }
  }

  /** Whether the hooks have told of every change to its blocks. */
  boolean isValid(LevelChunkSection[] sections) {
    return !isOutdated && sections[index] == section && section.getStates() == states;
  }

  void detach() {
    setWatches(watches().stream().filter(watch -> watch != this).toList());
    chunk.sections.remove(this);
    if (chunk.sections.isEmpty()) {
      ((ChunkWatch.ChunkExtension) chunk.chunk).aperioculos$setWatch(null);
    }
  }

  private List<SectionWatch> watches() {
    return ((PalettedContainerExtension) states).aperioculos$watches();
  }

  private void setWatches(List<SectionWatch> watches) {
    ((PalettedContainerExtension) states).aperioculos$setWatches(watches);
  }
}
