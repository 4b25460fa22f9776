package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.Percept;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import it.unimi.dsi.fastutil.objects.ReferenceLinkedOpenHashSet;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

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

  void tickEnded(List<Percept> percepts, LevelBackend backend) {
    for (int i = 0; i < percepts.size(); i++) {
      if (percepts.get(i) instanceof Percept.MemoryChanged changed) {
        store(changed);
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
    List<Memory> memories = mob instanceof Mob && mob.isAlive() ? backend.recall(mob) : null;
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

  /** Adds the percepts that end all that listeners believe. The memories stay, to be saved. */
  void announceForgetting(List<Percept> percepts) {
    for (Entity entity : level.getAllEntities()) {
      if (entity instanceof Mob mob && StoredMemories.of(mob) != null) {
        StoredMemories.of(mob).read().forEach(memory -> announceForgetting(mob, memory, percepts));
      }
    }
  }

  private void announceForgetting(Mob mob, Memory memory, List<Percept> percepts) {
    Consumer<Percept.Change> announce =
        change ->
            percepts.add(
                new Percept.MemoryChanged(
                    mob,
                    memory.targetIn(level),
                    memory.forgotten(),
                    change,
                    memory.level(),
                    false));
    if (memory.inSight()) {
      announce.accept(Percept.Change.SIGHT_LOST);
    }
    if (memory.level() != Wire.AlertLevel.UNAWARE) {
      announce.accept(Percept.Change.ALERT_LEVEL);
    }
    announce.accept(Percept.Change.FORGOTTEN);
  }

  private void store(Percept.MemoryChanged changed) {
    StoredMemories stored = StoredMemories.getOrCreate(changed.observer(), level);
    if (changed.change() == Percept.Change.FORGOTTEN) {
      stored.remove(changed.memory().target());
    } else {
      stored.put(changed.memory());
      mobs.add(changed.observer());
    }
  }
}
