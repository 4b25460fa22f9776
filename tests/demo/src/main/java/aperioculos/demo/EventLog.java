package aperioculos.demo;

import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;

/** A mod that puts the events that it receives into words. */
@Mod("demo")
public final class EventLog {
  private static final Set<Object> REPORTED = new HashSet<>();
  private static Consumer<String> out = line -> {};

  public EventLog() {
    MinecraftForge.EVENT_BUS.register(this);
  }

  static void sendTo(Consumer<String> lines) {
    out = lines;
    REPORTED.clear();
  }

  @SubscribeEvent
  public void spotted(TargetSpottedEvent event) {
    if (REPORTED.add(List.of(event.getObserver(), event.getTarget()))) {
      report(event, "%s sees %s", name(event.getObserver()), name(event.getTarget()));
    }
  }

  @SubscribeEvent
  public void heard(VibrationPerceivedEvent event) {
    if (REPORTED.add(List.of(event.getListener(), event.getSoundId()))) {
      report(
          event,
          "%s hears %s from %s, %.1f blocks away",
          name(event.getListener()),
          event.getSoundId(),
          name(event.getSourceEntity()),
          event.getActualDistance());
    }
  }

  @SubscribeEvent
  public void awarenessChanged(AwarenessEvent event) {
    if (!event.getObserver().getTags().contains("anna")) {
      return;
    }
    String observer = name(event.getObserver());
    if (event instanceof AlertLevelChangedEvent change) {
      report(
          event,
          "%s is %s (awareness %.2f)",
          observer,
          change.getLevel().name().toLowerCase(Locale.ROOT),
          event.getMemory().getAwareness());
    } else {
      String format =
          event instanceof SightGainedEvent
              ? "%s gains sight of %s at %s"
              : event instanceof SightLostEvent
                  ? "%s loses %s, last seen at %s"
                  : event instanceof TargetForgottenEvent
                      ? "%s forgets %s, last known at %s"
                      : "%s is hit by %s at %s";
      report(
          event,
          format,
          observer,
          name(event.getTarget()),
          formatPosition(event.getLastKnownPosition()));
    }
  }

  private static void report(Event event, String format, Object... values) {
    out.accept(line(event.getClass().getSimpleName(), String.format(Locale.ROOT, format, values)));
  }

  static String line(String label, String text) {
    return "          %-25s%s".formatted(label, text);
  }

  static String formatPosition(Vec3 position) {
    return BlockPos.containing(position).toShortString();
  }

  private static String name(@Nullable Entity entity) {
    return entity == null ? "nobody" : entity.getName().getString();
  }
}
