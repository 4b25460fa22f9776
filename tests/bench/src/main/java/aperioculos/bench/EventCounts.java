package aperioculos.bench;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.EventPriority;

/** The one listener of a run. */
final class EventCounts {
  static final com.sun.management.ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);

  private final List<Object> listeners = new ArrayList<>();
  private long spotted;
  private long heard;
  private long changes;
  private long alerts;

  /** {@code changes} are the awareness events, of which {@code alerts} changed a level. */
  record Totals(long spotted, long heard, long changes, long alerts) {
    /** What the mod's events take on the heap, with the objects that are made for them alone. */
    long bytes() {
      Supplier<Vec3> point = () -> new Vec3(0, 0, 0);
      Supplier<KnownTarget> memory =
          () ->
              new KnownTarget(
                  new Memory(new UUID(0, 0), 0, null, false, point.get(), null, 0, 0), null);
      return spotted * sizeOf(() -> new TargetSpottedEvent(null, null))
          + heard
              * sizeOf(
                  () ->
                      new VibrationPerceivedEvent(
                          null, null, null, 0, 0, null, 0, null, 0, point.get()))
          + alerts * sizeOf(() -> new AlertLevelChangedEvent(null, memory.get(), null))
          + (changes - alerts) * sizeOf(() -> new SightGainedEvent(null, memory.get()));
    }
  }

  void listen() {
    listen(TargetSpottedEvent.class, event -> spotted++);
    listen(VibrationPerceivedEvent.class, event -> heard++);
    listen(
        AwarenessEvent.class,
        event -> {
          changes++;
          alerts += event instanceof AlertLevelChangedEvent ? 1 : 0;
        });
  }

  void stopListening() {
    listeners.forEach(MinecraftForge.EVENT_BUS::unregister);
    listeners.clear();
  }

  private <T extends Event> void listen(Class<T> type, Consumer<T> listener) {
    MinecraftForge.EVENT_BUS.addListener(EventPriority.NORMAL, false, type, listener);
    listeners.add(listener);
  }

  /** Since the last call. */
  Totals take() {
    var totals = new Totals(spotted, heard, changes, alerts);
    spotted = 0;
    heard = 0;
    changes = 0;
    alerts = 0;
    return totals;
  }

  private static long sizeOf(Supplier<Object> maker) {
    Object[] kept = {maker.get()};
    long before = THREADS.getCurrentThreadAllocatedBytes();
    kept[0] = maker.get();
    long size = THREADS.getCurrentThreadAllocatedBytes() - before;
    java.lang.ref.Reference.reachabilityFence(kept);
    return size;
  }
}
