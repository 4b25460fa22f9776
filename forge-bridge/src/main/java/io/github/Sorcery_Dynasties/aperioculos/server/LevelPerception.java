package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundQueue;
import io.github.Sorcery_Dynasties.aperioculos.vanilla.SightHooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.LevelAccessor;

/**
 * The guard around one level's {@link Senses}. It keeps other threads and nested questions out, and
 * has the senses replaced when the engine fails.
 */
public final class LevelPerception {
  /** Opening the senses is dear, so a level that mobs pass through does not rest after each. */
  private static final int TICKS_BEFORE_REST = 200;

  private final Thread serverThread = Thread.currentThread();
  private final ServerPerception server;
  private final ServerLevel level;
  private final SoundQueue sounds;
  private final LastScan lastScan = new LastScan();
  private final Outbox outbox = new Outbox();

  /**
   * Null from a failure until the next question or tick, at rest, and once the level is unloaded.
   */
  @Nullable private Senses senses;

  private boolean busy;
  private boolean closed;

  /** A level without living entities gives up its senses, and its ticks cost nothing. */
  private volatile boolean resting;

  private int earliestRest;

  /** Set when a mod moves entities or chunks on another thread. The senses then start afresh. */
  private volatile boolean outOfStep;

  LevelPerception(ServerPerception server, ServerLevel level) {
    this.server = server;
    this.level = level;
    sounds = new SoundQueue(level);
  }

  /** Null for a level of the client, or one that no running server has loaded. */
  @Nullable
  public static LevelPerception of(LevelAccessor level) {
    return level instanceof ServerLevel served
        ? ((PerceivedLevel) served).aperioculos$perception()
        : null;
  }

  public ServerLevel level() {
    return level;
  }

  public SoundQueue sounds() {
    return sounds;
  }

  public boolean canSee(LivingEntity observer, LivingEntity target) {
    if (observer.level() == level && enter()) {
      try {
        return senses().canSee(observer, target);
      } catch (EngineFailure failure) {
        recover(failure);
      } finally {
        leave();
      }
    }
    return lastScan.contains(observer, target) || SightHooks.isAskingAbout(observer, target);
  }

  /** See {@link Senses#line}. Like {@link #canSee}, it is too hot to go through {@link #ask}. */
  public int line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    if (enter()) {
      try {
        return senses().line(fromX, fromY, fromZ, toX, toY, toZ);
      } catch (EngineFailure failure) {
        recover(failure);
      } finally {
        leave();
      }
    }
    return Wire.Codes.LINE_UNSURE;
  }

  public List<LivingEntity> visibleTargets(LivingEntity observer) {
    List<LivingEntity> targets =
        Objects.requireNonNullElseGet(
            ask(current -> current.visibleTargets(observer)), ArrayList::new);
    // Other mods' code has run meanwhile.
    targets.removeIf(target -> !target.isAlive());
    return targets;
  }

  @Nullable
  public List<KnownTarget> recall(LivingEntity observer) {
    return ask(current -> current.recall(observer));
  }

  /** Puts any question to the senses. Null if they can't answer now. */
  @Nullable
  public <T> T ask(Function<Senses, T> question) {
    if (enter()) {
      try {
        return question.apply(senses());
      } catch (EngineFailure failure) {
        recover(failure);
      } finally {
        leave();
      }
    }
    return null;
  }

  public void entered(LivingEntity entity) {
    wake();
    if (takesNews()) {
      senses.entered(entity);
    }
  }

  public void left(LivingEntity entity) {
    outbox.somebodyHasGone();
    // A mob whose chunk is hidden may come back, or be saved, and must still know what it knew.
    keepMemories(entity, this::recall);
    if (takesNews()) {
      senses.left(entity);
    }
  }

  void hurt(Mob victim, LivingEntity attacker) {
    ask(
        current -> {
          current.hurt(victim, attacker);
          return null;
        });
  }

  void died(LivingEntity entity) {
    outbox.somebodyHasGone();
    if (Thread.currentThread() == serverThread && senses != null) {
      senses.died(entity.getUUID());
    }
  }

  void chunkHidden(int x, int z) {
    if (takesNews()) {
      senses.chunkHidden(x, z);
    }
  }

  /** If so, that is all of this tick: nobody is there to hear its sounds. */
  boolean sleepsThroughTick() {
    if (!resting || outOfStep) {
      return false;
    }
    sounds.take();
    sounds.recycle();
    return true;
  }

  void tick(int now) {
    if (!enter()) {
      return;
    }
    outbox.clear();
    boolean canGoOn = false;
    try {
      if (senses().tick(now, sounds.take(), outbox.events())) {
        lastScan.replace(outbox.events());
        resting = now >= earliestRest && senses.isDeserted();
      }
      canGoOn = !senses.isCluttered();
      if (resting) {
        dropSenses();
      }
    } catch (EngineFailure failure) {
      outbox.clear();
      recover(failure);
    } finally {
      // Whatever another mod has thrown, half of this tick may be left in the senses.
      if (!canGoOn) {
        restart();
      }
      sounds.recycle();
      leave();
    }
  }

  void postEvents() {
    try {
      outbox.post(level);
    } finally {
      outbox.clear();
    }
  }

  void configure(Settings settings) {
    if (senses != null) {
      senses.configure(settings);
    }
  }

  /** Has the senses opened again at the next question, from the server's backend of that time. */
  void restart() {
    outOfStep = true;
  }

  void close() {
    closed = true;
    if (!busy) {
      dropSenses();
    }
  }

  private boolean enter() {
    if (Thread.currentThread() != serverThread || busy || closed) {
      return false;
    }
    busy = true;
    return true;
  }

  private void leave() {
    busy = false;
    if (closed) {
      dropSenses();
    }
  }

  private boolean takesNews() {
    if (Thread.currentThread() != serverThread) {
      outOfStep = true;
      return false;
    }
    return senses != null;
  }

  private Senses senses() {
    if (outOfStep) {
      outOfStep = false;
      retireSenses();
    }
    if (senses == null) {
      if (resting) {
        wake();
      }
      senses = server.open(level);
    }
    return senses;
  }

  private void wake() {
    resting = false;
    earliestRest = level.getServer().getTickCount() + TICKS_BEFORE_REST;
  }

  private void retireSenses() {
    try {
      if (senses != null) {
        level.getAllEntities().forEach(entity -> keepMemories(entity, senses::recall));
      }
    } finally {
      dropSenses();
    }
  }

  private static void keepMemories(Entity entity, Function<Mob, List<KnownTarget>> recall) {
    if (entity instanceof Mob mob && mob.isAlive()) {
      List<KnownTarget> memories = recall.apply(mob);
      if (memories != null && !memories.isEmpty()) {
        MemoryRecords.putToSleep(mob, memories);
      }
    }
  }

  private void recover(EngineFailure failure) {
    dropSenses();
    server.engineFailed(failure);
  }

  private void dropSenses() {
    if (senses != null) {
      senses.close();
      senses = null;
    }
  }
}
