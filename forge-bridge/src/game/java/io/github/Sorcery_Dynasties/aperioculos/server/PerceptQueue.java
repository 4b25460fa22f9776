package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.game.Percept;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/** A tick's percepts. They are reported once the backend is done, so listeners may do anything. */
final class PerceptQueue {
  private final List<Percept> percepts = new ArrayList<>();

  /** Reading every mob's health is dear, so it is only done when one may have gone. */
  private boolean entityRemoved;

  List<Percept> list() {
    return percepts;
  }

  void entityRemoved() {
    entityRemoved = true;
  }

  void clear() {
    percepts.clear();
    entityRemoved = false;
  }

  void reportTo(PerceptSink sink, DebugLog log, ServerLevel level) {
    boolean isLogged = log.isOn();
    for (int i = 0; i < percepts.size(); i++) {
      Percept percept = entityRemoved ? stillTrue(percepts.get(i), level) : percepts.get(i);
      if (percept != null) {
        if (isLogged) {
          log.reporting(percept);
        }
        sink.report(percept);
      }
    }
  }

  /** What is left of a percept now that entities have gone; null for nothing. */
  @Nullable
  private static Percept stillTrue(Percept percept, ServerLevel level) {
    if (!isIn(percept.observer(), level)
        || percept instanceof Percept.Spotted spotted && !isIn(spotted.target(), level)) {
      return null;
    }
    return percept instanceof Percept.MemoryChanged changed ? changed.withTargetIn(level) : percept;
  }

  private static boolean isIn(@Nullable LivingEntity entity, Level level) {
    return entity != null && entity.isAlive() && entity.level() == level;
  }
}
