package aperioculos.demo;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.annotation.Nullable;
import net.minecraft.ChatFormatting;
import net.minecraft.world.phys.Vec3;

/** What happened in one playthrough, tick by tick. */
record Recording(Site site, List<Frame> frames, Map<Step, Integer> ticks) {
  /** {@code actionBarColour} is the colour on the thief's action bar. */
  record Frame(
      Vec3 anna,
      Vec3 thief,
      @Nullable KnownTarget memory,
      @Nullable ChatFormatting actionBarColour) {
    boolean isInSight() {
      return memory != null && memory.isInSight();
    }
  }

  boolean isComplete() {
    return List.copyOf(ticks.keySet()).equals(List.of(Step.values()));
  }

  Frame at(Step step) {
    return frames.get(ticks.get(step));
  }

  static String formatTime(int tick) {
    return String.format(Locale.ROOT, "%.1f s", tick / 20.0);
  }
}
