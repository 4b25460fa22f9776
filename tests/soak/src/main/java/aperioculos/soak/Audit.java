package aperioculos.soak;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityExtension;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.level.EngineLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundQueue;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.eventbus.api.Event;

/**
 * Holds one tick of a level to senses that are opened for that tick alone, and to the host's own
 * ray. The fresh senses read every entity and block anew, so they owe nothing to hooks or caches.
 */
final class Audit {
  private static final int QUESTIONS = 30;

  private final Dice dice;
  private final ServerLevel level;
  private final SoundQueue sounds;
  private final List<Event> posted = new ArrayList<>();

  Audit(Dice dice, ServerLevel level) {
    this.dice = dice;
    this.level = level;
    sounds =
        new SoundQueue(
            level,
            PerceptionRuntime.get().platform(),
            PerceptionRuntime.get().config(),
            () -> true);
  }

  /** Takes what is on the bus from the end of one tick to the end of the next. */
  void witness(Event event) {
    if (event instanceof VanillaGameEvent made && made.getLevel() == level) {
      GameEvent what = made.getVanillaEvent();
      sounds.add(
          SoundType.of(what),
          made.getEventPosition(),
          what.getNotificationRadius(),
          made.getCause(),
          made.getContext().affectedState(),
          null);
    } else if (event instanceof TargetSpottedEvent spotted && spotted.getObserver().level() == level
        || event instanceof VibrationPerceivedEvent heard && heard.getListener().level() == level) {
      posted.add(event);
    }
  }

  /** Comes right after a tick with a scan. */
  void check(Settings settings) {
    List<LivingEntity> all = EntityChurn.living(level);
    int placed = Footprint.count(level, "entities");
    same("the count of entities", List.of(placed), List.of(all.size()));
    List<LivingEntity> asked = new ArrayList<>();
    while (!all.isEmpty() && asked.size() <= QUESTIONS) {
      asked.add(dice.pick(all));
    }
    List<String> answers = ask(asked, AperiOculosAPI::canSee, AperiOculosAPI::getVisibleTargets);
    checkLines(asked);

    List<Runnable> handBack = all.stream().map(Audit::borrow).toList();
    all.sort(Comparator.comparingInt(entity -> ((EntityExtension) entity).aperioculos$slot()));
    LevelBackend fresh =
        new EngineLevelBackend(level, settings, PerceptionRuntime.get().platform(), Runnable::run);
    try {
      // The order of the slots breaks ties, as between two paths of a sound.
      all.forEach(fresh::entered);
      fresh.beginTick(level.getServer().getTickCount(), sounds.take());
      fresh.finishTick();
      var due = new Descriptions();
      fresh.report(due);
      same("events", describe(posted), due.lines);
      same("answers", answers, ask(asked, fresh::canSee, fresh::visibleTargets));
    } finally {
      fresh.close();
      handBack.forEach(Runnable::run);
    }
    posted.forEach(event -> dice.count("audited " + event.getClass().getSimpleName(), 1));
    dice.count("audited queries", asked.size());
  }

  /** An entity is in one table at a time. Returns what puts it back into the level's own. */
  private static Runnable borrow(LivingEntity entity) {
    var tracked = (EntityExtension) entity;
    BodyTable table = tracked.aperioculos$table();
    int slot = tracked.aperioculos$slot();
    return () -> tracked.aperioculos$track(table, slot);
  }

  private static List<String> ask(
      List<LivingEntity> asked,
      BiPredicate<LivingEntity, LivingEntity> canSee,
      Function<LivingEntity, List<LivingEntity>> visibleTargets) {
    List<String> answers = new ArrayList<>();
    for (int i = 1; i < asked.size(); i++) {
      LivingEntity observer = asked.get(i - 1);
      if (i % 10 == 0) {
        visibleTargets.apply(observer).forEach(seen -> answers.add(observer + " finds " + seen));
      } else if (canSee.test(observer, asked.get(i))) {
        answers.add(observer + " sees " + asked.get(i));
      }
    }
    return answers;
  }

  private void checkLines(List<LivingEntity> asked) {
    for (int i = 1; i < asked.size(); i++) {
      LivingEntity observer = asked.get(i - 1);
      Vec3 from = observer.getEyePosition();
      Vec3 to = asked.get(i).getEyePosition();
      int line = LevelPerception.of(level).line(from.x, from.y, from.z, to.x, to.y, to.z);
      if (line == Wire.Codes.LINE_CLEAR
          || line != Wire.Codes.LINE_UNSURE && isLoadedBetween(from, to)) {
        var ray =
            new ClipContext(from, to, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, observer);
        boolean isClear = level.clip(ray).getType() == HitResult.Type.MISS;
        if (isClear != (line == Wire.Codes.LINE_CLEAR)
            || isClear != observer.hasLineOfSight(asked.get(i))) {
          throw new AssertionError("The mirror is wrong from " + from + " to " + to);
        }
        dice.count(isClear ? "audited clear lines" : "audited blocked lines", 1);
      }
    }
  }

  /** The mirror can tell of a wall behind an unloaded chunk, which the host's ray would load. */
  private boolean isLoadedBetween(Vec3 from, Vec3 to) {
    var box = new AABB(from, to);
    for (int x = Mth.floor(box.minX) >> 4; x <= Mth.floor(box.maxX) >> 4; x++) {
      for (int z = Mth.floor(box.minZ) >> 4; z <= Mth.floor(box.maxZ) >> 4; z++) {
        if (!level.getChunkSource().hasChunk(x, z)) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<String> describe(List<Event> events) {
    var described = new Descriptions();
    for (Event event : events) {
      if (event instanceof TargetSpottedEvent spotted) {
        described.spotted(spotted.getObserver(), spotted.getTarget());
      } else if (event instanceof VibrationPerceivedEvent heard) {
        described.heard(
            heard.getListener(),
            heard.getSourcePos(),
            null,
            heard.getSoundId(),
            null,
            heard.getEffectiveRange(),
            0,
            heard.getPathLength(),
            null);
      }
    }
    return described.lines;
  }

  private static final class Descriptions implements PerceptSink {
    final List<String> lines = new ArrayList<>();

    @Override
    public boolean wants(PerceptKind kind) {
      return true;
    }

    @Override
    public void spotted(LivingEntity observer, LivingEntity target) {
      lines.add(observer + " spots " + target);
    }

    @Override
    public void heard(
        LivingEntity listener,
        Vec3 position,
        GameEvent gameEvent,
        ResourceLocation soundId,
        Entity cause,
        double range,
        double distance,
        double pathLength,
        Vec3 direction) {
      lines.add(
          "%s hears %s at %s, by %s of %s blocks"
              .formatted(listener, soundId, position, pathLength, range));
    }
  }

  private <T> void same(String what, List<T> live, List<T> fresh) {
    List<T> missing = new ArrayList<>(fresh);
    List<T> extra = new ArrayList<>(live);
    extra.removeIf(missing::remove);
    if (!missing.isEmpty() || !extra.isEmpty()) {
      throw new AssertionError(
          "In %s, %s: only live %s, only fresh %s"
              .formatted(level.dimension().location(), what, extra, missing));
    }
  }
}
