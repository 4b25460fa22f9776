package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import it.unimi.dsi.fastutil.objects.ReferenceLinkedOpenHashSet;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraftforge.eventbus.api.Event;

/**
 * Keeps the {@link StoredMemories} of a level's mobs close to what the engine holds. Whatever
 * listeners are told is stored at once. What changes without an event is fetched for a few mobs in
 * each tick.
 */
final class MemoryBackup {
  private static final int MOBS_PER_TICK = 4;

  private final ServerLevel level;

  /** The mobs that know anything, the least recently fetched first. */
  private final ReferenceLinkedOpenHashSet<LivingEntity> mobs = new ReferenceLinkedOpenHashSet<>();

  MemoryBackup(ServerLevel level) {
    this.level = level;
  }

  void entered(Entity entity) {
    if (StoredMemories.of(entity) != null) {
      mobs.add((LivingEntity) entity);
    }
  }

  void left(LivingEntity entity) {
    mobs.remove(entity);
  }

  void tickEnded(List<Event> events, LevelBackend backend) {
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i) instanceof AwarenessEvent change) {
        store(change);
      }
    }
    for (int left = Math.min(mobs.size(), MOBS_PER_TICK); left > 0; left--) {
      LivingEntity mob = mobs.removeFirst();
      if (fetch(mob, backend)) {
        mobs.add(mob);
      }
    }
  }

  /** Returns whether the mob knows anything. */
  boolean fetch(LivingEntity mob, LevelBackend backend) {
    List<KnownTarget> memories = mob instanceof Mob && mob.isAlive() ? backend.recall(mob) : null;
    if (memories == null || memories.isEmpty() && StoredMemories.of(mob) == null) {
      return false;
    }
    StoredMemories.getOrCreate(mob, level).replace(memories);
    return !memories.isEmpty();
  }

  /** From now on the stored memories are the only ones. */
  void engineClosed() {
    mobs.clear();
    level.getAllEntities().forEach(MemoryBackup::leaveEngine);
  }

  static void leaveEngine(Entity entity) {
    StoredMemories stored = StoredMemories.of(entity);
    if (stored != null) {
      stored.leaveEngine();
    }
  }

  /** Adds the events that end all that listeners believe. The memories stay, to be saved. */
  void announceForgetting(List<Event> events) {
    for (Entity entity : level.getAllEntities()) {
      if (entity instanceof Mob mob && StoredMemories.of(mob) != null) {
        for (KnownTarget memory : StoredMemories.of(mob).read()) {
          var ended =
              MemoryRecords.resolve(
                  new KnownTarget(
                      memory.getId(),
                      null,
                      0,
                      AlertLevel.UNAWARE,
                      false,
                      memory.getLastKnownPosition(),
                      memory.getSense(),
                      memory.getAgeTicks(),
                      0),
                  level);
          if (memory.isInSight()) {
            events.add(new SightLostEvent(mob, ended));
          }
          if (memory.getAlertLevel() != AlertLevel.UNAWARE) {
            events.add(new AlertLevelChangedEvent(mob, ended, memory.getAlertLevel()));
          }
          events.add(new TargetForgottenEvent(mob, ended));
        }
      }
    }
  }

  private void store(AwarenessEvent change) {
    StoredMemories stored = StoredMemories.getOrCreate(change.getObserver(), level);
    if (change instanceof TargetForgottenEvent) {
      stored.remove(change.getMemory().getId());
    } else {
      stored.put(change.getMemory());
      mobs.add(change.getObserver());
    }
  }
}
