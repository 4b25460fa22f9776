package io.github.Sorcery_Dynasties.aperioculos.reduced;

import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/** One level's sight and hearing. It reads the game afresh for every answer. */
public final class ReducedLevelBackend implements LevelBackend {
  private final ServerLevel level;
  private final Platform platform;
  private final List<Consumer<PerceptSink>> percepts = new ArrayList<>();
  private boolean hasScanned;
  private int scanRate;
  private ReducedSight sight;
  private ReducedHearing hearing;

  public ReducedLevelBackend(ServerLevel level, Settings settings, Platform platform) {
    this.platform = platform;
    this.level = level;
    configure(settings);
  }

  @Override
  public void configure(Settings settings) {
    try {
      var rules = new ReducedRules(settings.text(), warning -> {});
      scanRate = rules.values.performance().visionScanRateTicks();
      sight = new ReducedSight(level, settings, platform);
      hearing = new ReducedHearing(level, rules, settings, platform);
    } catch (InvalidConfigException e) {
      throw new IllegalStateException("These settings were read once already", e);
    }
  }

  @Override
  public void beginTick(int now, List<QueuedSound> sounds) {
    percepts.clear();
    hearing.deliver(sounds, () -> all(Mob.class), percepts);
    hasScanned = now % scanRate == 0;
    if (!hasScanned) {
      return;
    }
    sight.beginQuestion();
    List<Mob> mobs = all(Mob.class);
    for (LivingEntity player : level.players()) {
      for (Mob mob : mobs) {
        if (sight.canSee(mob, player)) {
          percepts.add(sink -> sink.spotted(mob, player));
        }
      }
    }
  }

  @Override
  public boolean finishTick() {
    return hasScanned;
  }

  @Override
  public void report(PerceptSink sink) {
    percepts.forEach(percept -> percept.accept(sink));
  }

  @Override
  public boolean canSee(LivingEntity observer, LivingEntity target) {
    sight.beginQuestion();
    return sight.canSee(observer, target);
  }

  @Override
  public List<LivingEntity> visibleTargets(LivingEntity observer) {
    sight.beginQuestion();
    List<LivingEntity> targets = all(LivingEntity.class);
    targets.removeIf(target -> !sight.canSee(observer, target));
    return targets;
  }

  private <T> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Entity entity : level.getAllEntities()) {
      if (type.isInstance(entity)) {
        found.add(type.cast(entity));
      }
    }
    return found;
  }
}
