package io.github.Sorcery_Dynasties.aperioculos.mirror;

import javax.annotation.Nullable;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;

/** Ties a section object to one place in one mirror. */
public final class SectionWatch {
  final LevelChunkSection section;
  final int x;
  final int y;
  final int z;

  /** Of the bytes that were sent last. */
  long checksum;

  int changesThisTick;
  int tickOfChanges;
  volatile boolean changedOffThread;

  private final SectionMirror mirror;
  @Nullable private SectionWatch next;

  SectionWatch(SectionMirror mirror, LevelChunkSection section, int x, int y, int z) {
    this.mirror = mirror;
    this.section = section;
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Called on any thread, once a block of the section has been set. */
  public void blockSet(int localX, int localY, int localZ, BlockState state) {
    for (SectionWatch watch = this; watch != null; watch = watch.next) {
      watch.mirror.blockSet(watch, localX, localY, localZ, state);
    }
  }

  void attach() {
    next = ((Watchable) section).aperioculos$watch();
    ((Watchable) section).aperioculos$setWatch(this);
  }

  void detach() {
    SectionWatch first = ((Watchable) section).aperioculos$watch();
    if (first == this) {
      ((Watchable) section).aperioculos$setWatch(next);
    }
    for (SectionWatch watch = first; watch != null; watch = watch.next) {
      if (watch.next == this) {
        watch.next = next;
      }
    }
  }
}
