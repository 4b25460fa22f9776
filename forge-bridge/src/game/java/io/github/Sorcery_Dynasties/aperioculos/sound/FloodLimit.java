package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.util.Mth;

/** Bounds a tick's sounds so that a flood crowds out only more of the same, in the same chunk. */
final class FloodLimit {
  /** A tick's first sounds are not counted by place, which spares usual ticks the cost. */
  private static final int UNCOUNTED = 16_384;

  private static final int MAX_OF_ONE_KIND = 1024;

  private record Kind(SoundType type, int chunkX, int chunkZ, boolean byPlayer) {}

  private final Map<Kind, Integer> counts = new HashMap<>();

  /** Whether a tick that has {@code queued} sounds so far takes this one too. */
  boolean admits(QueuedSound sound, int queued) {
    return queued < UNCOUNTED
        || queued < Wire.Codes.MAX_QUEUED_SOUNDS
            && counts.merge(kindOf(sound), 1, Integer::sum) <= MAX_OF_ONE_KIND;
  }

  void reset() {
    counts.clear();
  }

  private static Kind kindOf(QueuedSound sound) {
    return new Kind(
        sound.type,
        Mth.floor(sound.position.x) >> 4,
        Mth.floor(sound.position.z) >> 4,
        sound.isByPlayer());
  }
}
