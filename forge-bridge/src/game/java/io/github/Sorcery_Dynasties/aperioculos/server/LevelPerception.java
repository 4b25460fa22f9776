package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SightHooks;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.LevelAccessor;

/**
 * The guard around one level's {@link LevelBackend}. It keeps other threads and nested questions
 * out, and has the backend replaced when it fails.
 */
public final class LevelPerception {
  /** Opening a backend is dear, so a level that mobs pass through does not idle after each. */
  private static final int TICKS_BEFORE_IDLE = 200;

  private final Thread serverThread = Thread.currentThread();
  private final ServerPerception server;
  private final PerceptionRuntime runtime;
  private final ServerLevel level;
  private final SoundQueue sounds;
  private final LastScan lastScan = new LastScan();
  private final PerceptQueue percepts = new PerceptQueue();
  private final MemoryUpdateQueue updates = new MemoryUpdateQueue();
  private final MemoryBackup backup;

  /**
   * Null from a failure until the next question or tick, while idle, and once the level is
   * unloaded.
   */
  @Nullable private LevelBackend backend;

  private boolean busy;
  private boolean closed;

  /** Reduced mode has taken over, and listeners have yet to learn that it has no memory. */
  private boolean mustAnnounceForgetting;

  /** A level without living entities gives up its backend, and its ticks cost nothing. */
  private volatile boolean isIdle;

  private int earliestIdleTick;

  /** Set when a mod moves entities or chunks on another thread. The backend then starts afresh. */
  private volatile boolean needsRebuild;

  LevelPerception(ServerLevel level, ServerPerception server, PerceptionRuntime runtime) {
    this.runtime = runtime;
    this.server = server;
    this.level = level;
    sounds = new SoundQueue(level, runtime.platform(), runtime.config());
    backup = new MemoryBackup(level);
  }

  /** Null for a level of the client, or one that no running server has loaded. */
  @Nullable
  public static LevelPerception of(LevelAccessor level) {
    return level instanceof ServerLevel served
        ? ((ServerLevelExtension) served).aperioculos$perception()
        : null;
  }

  public ServerLevel level() {
    return level;
  }

  public SoundQueue sounds() {
    return sounds;
  }

  public OverrideAudit overrideAudit() {
    return server.overrideAudit();
  }

  /** Whether the calling code runs in the middle of a tick or a question of this level. */
  public boolean isAnswering() {
    return isServerThread() && busy;
  }

  public boolean canSee(LivingEntity observer, LivingEntity target) {
    if (observer.level() == level && tryBeginCall()) {
      try {
        return backend().canSee(observer, target);
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        endCall();
      }
    }
    return lastScan.contains(observer, target) || SightHooks.isAskingAbout(observer, target);
  }

  /**
   * See {@link LevelBackend#line}. Like {@link #canSee}, it is too hot to go through {@link #ask}.
   */
  public int line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    if (tryBeginCall()) {
      try {
        return backend().line(fromX, fromY, fromZ, toX, toY, toZ);
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        endCall();
      }
    }
    return Wire.Codes.LINE_UNSURE;
  }

  public List<LivingEntity> visibleTargets(LivingEntity observer) {
    List<LivingEntity> targets = ask(current -> current.visibleTargets(observer));
    if (targets == null) {
      targets = isServerThread() ? lastScan.targetsOf(observer) : new ArrayList<>();
    }
    // Other mods' code has run meanwhile.
    targets.removeIf(target -> !target.isAlive());
    return targets;
  }

  /** A mob's memories, as last known if the backend can't answer now. None on another thread. */
  public List<Memory> recall(LivingEntity observer) {
    List<Memory> memories =
        ask(current -> Objects.requireNonNullElse(current.recall(observer), List.of()));
    if (memories != null) {
      return memories;
    }
    StoredMemories stored = StoredMemories.of(observer);
    return stored == null || !isServerThread() || runtime.config().isReduced()
        ? List.of()
        : stored.read();
  }

  /** Like {@link #recall}, with its latest sounds. */
  public Knowledge knowledge(LivingEntity observer) {
    Knowledge knowledge = ask(current -> current.knowledge(observer));
    return knowledge != null ? knowledge : new Knowledge(recall(observer), List.of());
  }

  /**
   * The mobs that remember a target, the most aware first. None if the backend can't answer now.
   */
  public List<ObserverMemory> observers(Entity target) {
    return Objects.requireNonNullElse(
        ask(current -> current.observers(target.getUUID())), List.of());
  }

  /** Brings a mob's {@link StoredMemories} up to date, if the backend can answer now. */
  public void storeMemories(LivingEntity entity) {
    if (entity instanceof Mob && entity.isAlive()) {
      ask(current -> backup.fetch(entity, current));
    }
  }

  /** Puts any question to the backend. Null if it can't answer now. */
  @Nullable
  public <T> T ask(Function<LevelBackend, T> question) {
    if (tryBeginCall()) {
      try {
        return question.apply(backend());
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        endCall();
      }
    }
    return null;
  }

  public void entered(LivingEntity entity) {
    leaveIdle();
    if (acceptsUpdates()) {
      backend.entered(entity);
      backup.entered(entity);
    }
  }

  public void left(LivingEntity entity) {
    percepts.entityRemoved();
    // A mob whose chunk is hidden may come back, or be saved, and must still know what it knew.
    storeMemories(entity);
    MemoryBackup.leaveEngine(entity);
    if (acceptsUpdates()) {
      backend.left(entity);
      backup.left(entity);
    }
  }

  /** Sent at once if it can be, since those concerned may have moved by the end of the tick. */
  public void update(Consumer<LevelBackend> change) {
    updates.add(change);
    ask(current -> null);
  }

  public void hurt(Mob victim, LivingEntity attacker) {
    update(current -> current.hurt(victim, attacker));
  }

  /** A null target stands for all. */
  public void forget(LivingEntity observer, @Nullable UUID target) {
    update(current -> current.forget(observer, target));
    // These are the only ones in reduced mode, and of a mob that is not in the level.
    StoredMemories stored = StoredMemories.of(observer);
    if (stored != null && target != null) {
      stored.remove(target);
    } else if (stored != null) {
      stored.replace(List.of());
    }
  }

  void died(LivingEntity entity) {
    percepts.entityRemoved();
    UUID id = entity.getUUID();
    if (!isIdle) {
      updates.add(current -> current.died(id));
    }
  }

  public void chunkHidden(int x, int z) {
    if (acceptsUpdates()) {
      backend.chunkHidden(x, z);
    }
  }

  /** If so, that is all of this tick: nobody is there to hear its sounds. */
  boolean skipsIdleTick() {
    if (!isIdle || needsRebuild) {
      return false;
    }
    sounds.take();
    sounds.recycle();
    return true;
  }

  void tick(int now) {
    if (!tryBeginCall()) {
      return;
    }
    percepts.clear();
    try {
      tickBackend(now);
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      sounds.recycle();
      endCall();
    }
  }

  private void tickBackend(int now) {
    boolean scanned = backend().tick(now, sounds.take(), percepts.list());
    updates.tickEnded();
    if (scanned) {
      lastScan.replace(percepts.list());
      isIdle = now >= earliestIdleTick && backend.hasNoEntities();
    }
    backup.tickEnded(percepts.list(), backend);
    if (mustAnnounceForgetting) {
      mustAnnounceForgetting = false;
      backup.announceForgetting(percepts.list());
    }
    if (isIdle) {
      closeBackend();
    } else if (backend.hasTooManyKinds()) {
      requestRebuild();
    }
  }

  void reportPercepts() {
    percepts.reportTo(runtime.sink(), runtime.debugLog(), level);
    percepts.clear();
  }

  void configure(Settings settings) {
    if (backend != null) {
      backend.configure(settings);
    }
  }

  /** Has a fresh backend opened at the next question. */
  private void requestRebuild() {
    needsRebuild = true;
  }

  void fallBackToReducedMode() {
    mustAnnounceForgetting = true;
    requestRebuild();
  }

  void close() {
    closed = true;
    if (!busy) {
      closeBackend();
    }
  }

  private boolean isServerThread() {
    return Thread.currentThread() == serverThread;
  }

  private boolean tryBeginCall() {
    if (!isServerThread() || busy || closed) {
      return false;
    }
    busy = true;
    return true;
  }

  private void endCall() {
    busy = false;
    if (closed) {
      closeBackend();
    }
  }

  private boolean acceptsUpdates() {
    if (!isServerThread()) {
      needsRebuild = true;
      return false;
    }
    return backend != null;
  }

  private LevelBackend backend() {
    if (needsRebuild) {
      needsRebuild = false;
      retireBackend();
    }
    if (backend == null) {
      if (isIdle) {
        leaveIdle();
      }
      backend = server.open(level);
      level.getAllEntities().forEach(backup::entered);
      updates.sendAgainTo(backend);
    }
    updates.sendTo(backend);
    return backend;
  }

  private void leaveIdle() {
    isIdle = false;
    earliestIdleTick = level.getServer().getTickCount() + TICKS_BEFORE_IDLE;
  }

  private void retireBackend() {
    try {
      if (backend != null) {
        for (Entity entity : level.getAllEntities()) {
          if (entity instanceof Mob mob) {
            backup.fetch(mob, backend);
          }
        }
      }
    } finally {
      closeBackend();
    }
  }

  /** Half of an operation may be left in the backend, so it is replaced. */
  private void recover(Throwable thrown) {
    closeBackend();
    if (thrown instanceof EngineFailure failure) {
      server.engineFailed(failure);
    } else {
      ModErrors.report(
          thrown,
          LevelPerception.class,
          "while a level was being read; its perception starts afresh");
    }
  }

  private void closeBackend() {
    if (backend != null) {
      backend.close();
      backend = null;
      backup.engineClosed();
    }
  }
}
