package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.game.Percept;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.StampedLock;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;

/** The pairs that the last scan saw. Any thread may ask, and nobody ever waits. */
final class LastScan {
  private volatile Pairs current = new Pairs();
  private Pairs spare = new Pairs();

  private static final class Pairs {
    final StampedLock lock = new StampedLock();
    long[] keys = new long[0];
    int count;
  }

  void replace(List<Percept> percepts) {
    Pairs next = spare;
    long stamp = next.lock.writeLock();
    if (next.keys.length < percepts.size()) {
      next.keys = new long[2 * percepts.size()];
    }
    next.count = 0;
    for (int i = 0; i < percepts.size(); i++) {
      if (percepts.get(i) instanceof Percept.Spotted spotted) {
        next.keys[next.count++] = key(spotted.observer(), spotted.target());
      }
    }
    next.lock.unlockWrite(stamp);
    spare = current;
    current = next;
  }

  boolean contains(LivingEntity observer, LivingEntity target) {
    long wanted = key(observer, target);
    while (true) {
      Pairs pairs = current;
      long stamp = pairs.lock.tryOptimisticRead();
      long[] keys = pairs.keys;
      boolean found = false;
      for (int i = Math.min(pairs.count, keys.length) - 1; i >= 0 && !found; i--) {
        found = keys[i] == wanted;
      }
      // It fails only if a newer scan has been published meanwhile.
      if (pairs.lock.validate(stamp)) {
        return found;
      }
    }
  }

  /** Only on the server thread, as it reads the level. */
  List<LivingEntity> targetsOf(LivingEntity observer) {
    List<LivingEntity> targets = new ArrayList<>();
    for (int i = 0; i < current.count; i++) {
      long key = current.keys[i];
      if (key >> Integer.SIZE == observer.getId()
          && observer.level().getEntity((int) key) instanceof LivingEntity target) {
        targets.add(target);
      }
    }
    return targets;
  }

  /** By id, which an entity shares with its copy on the client. */
  private static long key(Entity observer, Entity target) {
    return (long) observer.getId() << Integer.SIZE | Integer.toUnsignedLong(target.getId());
  }
}
