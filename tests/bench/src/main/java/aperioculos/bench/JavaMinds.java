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
final class JavaMinds {
  private static final double GAIN_PER_SCAN = 0.5;
  private static final double DECAY_PER_SCAN = 0.1;
  private static final double SOUND_GAIN = 0.35;
  private static final double SUSPICIOUS = 0.3;
  private static final double TOLERANCE = 1e-6;
  private static final double SOUND_CEILING = (SUSPICIOUS + 1) / 2;

  private final Long2ObjectOpenHashMap<Trace> byPair = new Long2ObjectOpenHashMap<>();
  private final List<Trace> traces = new ArrayList<>();

  private static final class Trace {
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

    Trace(Mob mob, LivingEntity target) {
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
    Trace trace = traceOf(mob, target);
    trace.seen = true;
    trace.clarity = clarity;
    trace.position = target.position();
    trace.sense = Sense.SIGHT;
  }

  void finishScan() {
    for (Trace trace : traces) {
      double gain = trace.seen ? GAIN_PER_SCAN * trace.clarity : 0;
      double change = gain > 0 || trace.stirred ? gain : -DECAY_PER_SCAN;
      trace.awareness = changed(trace.awareness, change);
      if (trace.inSight != trace.seen) {
        trace.inSight = trace.seen;
        MinecraftForge.EVENT_BUS.post(
            trace.seen
                ? new SightGainedEvent(trace.mob, trace.known())
                : new SightLostEvent(trace.mob, trace.known()));
      }
      trace.seen = false;
      trace.stirred = false;
      trace.updateLevel();
    }
  }

  void hear(Mob mob, LivingEntity cause, Vec3 source) {
    Trace trace = traceOf(mob, cause);
    if (!trace.inSight) {
      trace.position = source;
      trace.sense = Sense.HEARING;
    }
    if (trace.awareness <= SOUND_CEILING + TOLERANCE) {
      trace.stirred = true;
      trace.awareness = Math.min(changed(trace.awareness, SOUND_GAIN), SOUND_CEILING);
      trace.updateLevel();
    }
  }

  private static double changed(double awareness, double change) {
    double sum = Math.max(0, Math.min(1, awareness + change));
    double mark = sum > SOUND_CEILING ? 1 : sum > SUSPICIOUS / 2 ? SUSPICIOUS : 0;
    return Math.abs(sum - mark) < TOLERANCE && Math.abs(change) > TOLERANCE ? mark : sum;
  }

  private Trace traceOf(Mob mob, LivingEntity target) {
    long pair = (long) mob.getId() << Integer.SIZE | target.getId();
    Trace trace = byPair.get(pair);
    if (trace == null) {
      trace = new Trace(mob, target);
      byPair.put(pair, trace);
      traces.add(trace);
    }
    return trace;
  }
}
