package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.StampedLock;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;

/** The pairs that the last scan saw. Any thread may ask, and nobody ever waits. */
final class LastScan implements PerceptSink {
  private volatile Pairs current = new Pairs();
  private Pairs spare = new Pairs();

  private static final class Pairs {
    final StampedLock lock = new StampedLock();
    long[] keys = new long[0];
    int count;
  }

  /** Takes the sightings of the backend's last tick. */
  void replace(LevelBackend backend) {
    Pairs next = spare;
    long stamp = next.lock.writeLock();
    try {
      next.count = 0;
      backend.report(this);
    } finally {
      next.lock.unlockWrite(stamp);
    }
    spare = current;
    current = next;
  }

  @Override
  public boolean wants(PerceptKind kind) {
    return kind == PerceptKind.SPOTTED;
  }

  @Override
  public void spotted(LivingEntity observer, LivingEntity target) {
    if (spare.count == spare.keys.length) {
      spare.keys = Arrays.copyOf(spare.keys, 2 * spare.count + 64);
    }
    spare.keys[spare.count++] = key(observer, target);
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
