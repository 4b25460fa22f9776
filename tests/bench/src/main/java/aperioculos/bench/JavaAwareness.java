package aperioculos.bench;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;

/** The baseline's awareness, at the default rates. No run is long enough for a mob to forget. */
final class JavaAwareness {
  private static final double GAIN_PER_SCAN = 0.5;
  private static final double DECAY_PER_SCAN = 0.1;
  private static final double SOUND_GAIN = 0.35;
  private static final double SUSPICIOUS = 0.3;
  private static final double TOLERANCE = 1e-6;
  private static final double SOUND_CEILING = (SUSPICIOUS + 1) / 2;

  private final Long2ObjectOpenHashMap<Memory> byPair = new Long2ObjectOpenHashMap<>();
  private final List<Memory> memories = new ArrayList<>();

  private static final class Memory {
    final Mob mob;
    final LivingEntity target;
    AlertLevel level = AlertLevel.UNAWARE;
    double awareness;
    double clarity;
    boolean seen;
    boolean inSight;
    boolean stirred;
    Vec3 position;
    Sense sense;

    Memory(Mob mob, LivingEntity target) {
      this.mob = mob;
      this.target = target;
    }

    KnownTarget known() {
      return new KnownTarget(
          target.getUUID(), target, awareness, level, inSight, position, sense, 0, 0);
    }

    void updateLevel() {
      AlertLevel previous = level;
      level =
          awareness >= 1
              ? AlertLevel.ALERTED
              : awareness >= SUSPICIOUS ? AlertLevel.SUSPICIOUS : AlertLevel.UNAWARE;
      if (level != previous) {
        MinecraftForge.EVENT_BUS.post(new AlertLevelChangedEvent(mob, known(), previous));
      }
    }
  }

  void see(Mob mob, LivingEntity target, double clarity) {
    Memory memory = memoryOf(mob, target);
    memory.seen = true;
    memory.clarity = clarity;
    memory.position = target.position();
    memory.sense = Sense.SIGHT;
  }

  void finishScan() {
    for (Memory memory : memories) {
      double gain = memory.seen ? GAIN_PER_SCAN * memory.clarity : 0;
      double change = gain > 0 || memory.stirred ? gain : -DECAY_PER_SCAN;
      memory.awareness = changed(memory.awareness, change);
      if (memory.inSight != memory.seen) {
        memory.inSight = memory.seen;
        MinecraftForge.EVENT_BUS.post(
            memory.seen
                ? new SightGainedEvent(memory.mob, memory.known())
                : new SightLostEvent(memory.mob, memory.known()));
      }
      memory.seen = false;
      memory.stirred = false;
      memory.updateLevel();
    }
  }

  void hear(Mob mob, LivingEntity cause, Vec3 source) {
    Memory memory = memoryOf(mob, cause);
    if (!memory.inSight) {
      memory.position = source;
      memory.sense = Sense.HEARING;
    }
    if (memory.awareness <= SOUND_CEILING + TOLERANCE) {
      memory.stirred = true;
      memory.awareness = Math.min(changed(memory.awareness, SOUND_GAIN), SOUND_CEILING);
      memory.updateLevel();
    }
  }

  private static double changed(double awareness, double change) {
    double sum = Math.max(0, Math.min(1, awareness + change));
    double mark = sum > SOUND_CEILING ? 1 : sum > SUSPICIOUS / 2 ? SUSPICIOUS : 0;
    return Math.abs(sum - mark) < TOLERANCE && Math.abs(change) > TOLERANCE ? mark : sum;
  }

  private Memory memoryOf(Mob mob, LivingEntity target) {
    long pair = (long) mob.getId() << Integer.SIZE | target.getId();
    Memory memory = byPair.get(pair);
    if (memory == null) {
      memory = new Memory(mob, target);
      byPair.put(pair, memory);
      memories.add(memory);
    }
    return memory;
  }
}
