package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/**
 * Opens, ticks, replaces and closes one level's {@link LevelBackend}. Unless a method says so, it
 * is called on the server thread, and not in the middle of a question.
 */
final class BackendLifecycle {
  /** Opening a backend is dear, so a level that mobs pass through does not idle after each. */
  private static final int TICKS_BEFORE_IDLE = 200;

  private final ServerLevel level;
  private final ServerPerception server;
  private final PerceptionDemand demand;
  private final LastScan lastScan;
  private final MemoryUpdateQueue updates;

  /** Null from a failure until the next question or tick, while idle, and once unloaded. */
  @Nullable private volatile LevelBackend backend;

  /** False while perception sleeps, when the backend only mirrors blocks. */
  private volatile boolean hasEntities;

  /** A level with nothing to perceive gives up its backend, and its ticks cost nothing. */
  private volatile boolean isIdle;

  private boolean wasAwake;
  private int earliestIdleTick;

  /** Set when a mod moves entities or chunks on another thread. The backend then starts afresh. */
  private volatile boolean needsRebuild;

  private boolean isTickUnderWay;

  /** The backend whose percepts are still to be reported. It may have been closed since. */
  @Nullable private LevelBackend unreported;

  BackendLifecycle(
      ServerLevel level, ServerPerception server, LastScan lastScan, MemoryUpdateQueue updates) {
    this.level = level;
    this.server = server;
    this.lastScan = lastScan;
    this.updates = updates;
    demand = server.demand();
  }

  /** The backend as it is, if any. Any thread may ask. */
  @Nullable
  LevelBackend current() {
    return backend;
  }

  /** Any thread may ask. */
  boolean hasEntities() {
    return hasEntities;
  }

  /** A backend that is ready for any question. */
  LevelBackend ready() {
    LevelBackend ready = readyForLines();
    if (!hasEntities && demand.isAwake()) {
      hasEntities = true;
      for (Entity entity : level.getAllEntities()) {
        if (entity instanceof LivingEntity living) {
          ready.entered(living);
        }
      }
      updates.sendAgainTo(ready);
    }
    updates.sendTo(ready);
    return ready;
  }

  LevelBackend readyForLines() {
    LevelBackend open = backend;
    return open == null || isTickUnderWay || needsRebuild ? finishTickAndOpen() : open;
  }

  /** Whether the level has a tick to run. */
  boolean isActive() {
    if (!wasAwake && demand.isAwake()) {
      wasAwake = true;
      isIdle = false;
    }
    return wasAwake ? !isIdle || needsRebuild : backend != null;
  }

  /** Any thread may call this. */
  void leaveIdle() {
    isIdle = false;
    earliestIdleTick = level.getServer().getTickCount() + TICKS_BEFORE_IDLE;
  }

  void beginTick(int now, List<QueuedSound> sounds) {
    ready().beginTick(now, sounds);
    isTickUnderWay = true;
  }

  void finishTick() {
    if (!isTickUnderWay) {
      return;
    }
    isTickUnderWay = false;
    LevelBackend ticked = backend;
    boolean scanned = ticked.finishTick();
    unreported = ticked;
    updates.tickEnded();
    if (scanned) {
      lastScan.replace(ticked);
      isIdle =
          level.getServer().getTickCount() >= earliestIdleTick
              && (hasEntities ? ticked.hasNoEntities() : ticked.hasNoBlocks());
    }
    if (isIdle) {
      close();
    } else if (ticked.hasTooManyKinds()) {
      requestRebuild();
    }
  }

  /** Listeners may do anything meanwhile. */
  void report(PerceptSink sink) {
    LevelBackend ticked = unreported;
    unreported = null;
    if (ticked != null) {
      ticked.report(sink);
    }
  }

  /** Has a fresh backend opened at the next question. Any thread may call this. */
  void requestRebuild() {
    needsRebuild = true;
  }

  /** A tick that is under way is lost. */
  void close() {
    LevelBackend open = backend;
    if (open != null) {
      isTickUnderWay = false;
      open.close();
      backend = null;
      hasEntities = false;
    }
  }

  private LevelBackend finishTickAndOpen() {
    finishTick();
    if (needsRebuild) {
      needsRebuild = false;
      retire();
    }
    if (backend == null) {
      if (isIdle) {
        leaveIdle();
      }
      backend = server.open(level);
    }
    return backend;
  }

  private void retire() {
    try {
      if (hasEntities) {
        for (Entity entity : level.getAllEntities()) {
          if (entity instanceof Mob mob && mob.isAlive()) {
            backend.storeMemories(mob);
          }
        }
      }
    } finally {
      close();
    }
  }
}
