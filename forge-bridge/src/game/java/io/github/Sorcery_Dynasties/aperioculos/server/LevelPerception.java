package io.github.Sorcery_Dynasties.aperioculos.server;

import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SightHooks;
import io.github.Sorcery_Dynasties.aperioculos.reduced.ReducedLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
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
  private final Thread serverThread = Thread.currentThread();
  private final ServerPerception server;
  private final PerceptionDemand demand;
  private final ActiveConfig config;
  private final ServerLevel level;
  private final SoundQueue sounds;
  private final LastScan lastScan = new LastScan();
  private final MemoryUpdateQueue updates = new MemoryUpdateQueue();
  private final PerceptDispatcher percepts;
  private final BackendLifecycle backend;

  private boolean busy;
  private boolean closed;

  /** Reduced mode has taken over, and listeners have yet to learn that it has no memory. */
  private boolean mustAnnounceForgetting;

  /** The latest tick that has begun. */
  private int tick = -1;

  LevelPerception(ServerLevel level, ServerPerception server, PerceptionRuntime runtime) {
    this.server = server;
    this.level = level;
    demand = server.demand();
    config = runtime.config();
    sounds = new SoundQueue(level, runtime.platform(), config, demand::wantsSound);
    percepts = new PerceptDispatcher(level, runtime);
    backend = new BackendLifecycle(level, server, lastScan, updates);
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
    demand.wake();
    if (observer.level() == level && tryBeginCall()) {
      try {
        return backend.ready().canSee(observer, target);
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        endCall();
      }
    }
    return lastScan.contains(observer, target) || SightHooks.isAskingAbout(observer, target);
  }

  /**
   * See {@link LevelBackend#line}. It does not wake perception. Like {@link #canSee}, it is too hot
   * to go through {@link #ask}.
   */
  public int line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    if (tryBeginCall()) {
      try {
        return backend.readyForLines().line(fromX, fromY, fromZ, toX, toY, toZ);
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
    if (!isServerThread() || config.isReduced()) {
      return List.of();
    }
    storeLastKnown(observer);
    StoredMemories stored = StoredMemories.of(observer);
    return stored == null ? List.of() : stored.read();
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

  /** Brings a mob's {@link StoredMemories} up to date, or as near as the backend can tell now. */
  public void storeMemories(LivingEntity entity) {
    if (backend.hasEntities() && entity instanceof Mob mob) {
      if (mob.isAlive()) {
        askAsItIs(current -> current.storeMemories(mob));
      }
      storeLastKnown(mob);
    }
  }

  /** Null if the backend can't answer now. It does not wake perception. */
  @Nullable
  public JsonObject stats() {
    return askAsItIs(LevelBackend::stats);
  }

  /** Wakes perception, and puts any question to the backend. Null if it can't answer now. */
  @Nullable
  public <T> T ask(Function<LevelBackend, T> question) {
    demand.wake();
    return askAsItIs(question);
  }

  public void entered(LivingEntity entity) {
    if (demand.isAwake()) {
      backend.leaveIdle();
      if (acceptsUpdates() && backend.hasEntities()) {
        backend.current().entered(entity);
      }
    }
  }

  public void left(LivingEntity entity) {
    if (!demand.isAwake()) {
      return;
    }
    percepts.entityRemoved();
    // A mob whose chunk is hidden may come back, or be saved, and must still know what it knew.
    storeMemories(entity);
    StoredMemories.leaveEngine(entity);
    if (acceptsUpdates()) {
      backend.current().left(entity);
    }
  }

  /** Sent at once if it can be, since those concerned may have moved by the end of the tick. */
  public void update(Consumer<LevelBackend> change) {
    updates.add(change);
    ask(current -> null);
  }

  public void hurt(Mob victim, LivingEntity attacker) {
    if (demand.wakeIfWanted()) {
      update(current -> current.hurt(victim, attacker));
    }
  }

  /** A null target stands for all. */
  public void forget(LivingEntity observer, @Nullable UUID target) {
    update(current -> current.forget(observer, target));
    storeLastKnown(observer);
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
    if (backend.hasEntities()) {
      updates.add(current -> current.died(id));
    }
  }

  public void chunkHidden(int x, int z) {
    if (acceptsUpdates()) {
      backend.current().chunkHidden(x, z);
    }
  }

  /** Reads the game for tick {@code now}, unless that has been done. */
  void beginTick(int now) {
    if (tick == now || !tryBeginCall()) {
      return;
    }
    tick = now;
    percepts.tickBegins();
    try {
      List<QueuedSound> made = sounds.take();
      if (backend.isActive()) {
        backend.beginTick(now, made);
      }
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      endCall();
    }
  }

  /** Waits for the tick that is under way, if any. */
  void finishTick() {
    if (tryBeginCall()) {
      try {
        backend.finishTick();
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        endCall();
      }
    }
  }

  void reportPercepts() {
    try {
      backend.report(percepts);
      if (mustAnnounceForgetting && backend.current() instanceof ReducedLevelBackend) {
        mustAnnounceForgetting = false;
        percepts.announceForgetting();
      }
    } finally {
      sounds.recycle();
    }
  }

  void configure(Settings settings) {
    finishTick();
    if (backend.current() != null) {
      backend.current().configure(settings);
    }
  }

  void fallBackToReducedMode() {
    mustAnnounceForgetting = true;
    backend.requestRebuild();
  }

  void close() {
    closed = true;
    if (!busy) {
      backend.close();
    }
  }

  @Nullable
  private <T> T askAsItIs(Function<LevelBackend, T> question) {
    if (tryBeginCall()) {
      try {
        return question.apply(backend.ready());
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        endCall();
      }
    }
    return null;
  }

  private void storeLastKnown(LivingEntity mob) {
    LevelBackend current = backend.current();
    if (current != null) {
      current.storeLastKnown(mob);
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
      backend.close();
    }
  }

  private boolean acceptsUpdates() {
    if (!isServerThread()) {
      backend.requestRebuild();
      return false;
    }
    return backend.current() != null;
  }

  /** Half of an operation may be left in the backend, so it is replaced. */
  private void recover(Throwable thrown) {
    backend.close();
    if (thrown instanceof EngineFailure failure) {
      server.engineFailed(failure);
    } else {
      ModErrors.report(
          thrown,
          LevelPerception.class,
          "while a level was being read; its perception starts afresh");
    }
  }
}
