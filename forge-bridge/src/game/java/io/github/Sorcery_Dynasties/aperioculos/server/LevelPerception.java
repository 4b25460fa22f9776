package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.bodies.StoredMemories;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.level.Senses;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SightHooks;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.settings.Setup;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.LevelAccessor;

/**
 * The guard around one level's {@link Senses}. It keeps other threads and nested questions out, and
 * has the senses replaced when they fail.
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
  private final CombatQueue combat = new CombatQueue();
  private final MemoryBackup backup;

  /**
   * Null from a failure until the next question or tick, at rest, and once the level is unloaded.
   */
  @Nullable private Senses senses;

  private boolean busy;
  private boolean closed;

  /** Reduced mode has taken over, and listeners have yet to learn that it has no memory. */
  private boolean mustAnnounceForgetting;

  /** A level without living entities gives up its senses, and its ticks cost nothing. */
  private volatile boolean resting;

  private int earliestRest;

  /** Set when a mod moves entities or chunks on another thread. The senses then start afresh. */
  private volatile boolean outOfStep;

  LevelPerception(ServerPerception server, ServerLevel level) {
    this.server = server;
    this.level = level;
    sounds = new SoundQueue(level);
    backup = new MemoryBackup(level);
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

  /** Whether the calling code runs in the middle of a tick or a question of this level. */
  public boolean isAnswering() {
    return isServerThread() && busy;
  }

  public boolean canSee(LivingEntity observer, LivingEntity target) {
    if (observer.level() == level && enter()) {
      try {
        return senses().canSee(observer, target);
      } catch (Throwable thrown) {
        recover(thrown);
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
      } catch (Throwable thrown) {
        recover(thrown);
      } finally {
        leave();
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

  /** A mob's memories, as last known if the senses can't answer now. None on another thread. */
  public List<KnownTarget> recall(LivingEntity observer) {
    List<KnownTarget> memories =
        ask(current -> Objects.requireNonNullElse(current.recall(observer), List.of()));
    if (memories != null) {
      return memories;
    }
    StoredMemories stored = StoredMemories.of(observer);
    return stored == null || !isServerThread() || Setup.isReduced()
        ? List.of()
        : stored.read().stream().map(memory -> MemoryRecords.resolve(memory, level)).toList();
  }

  /** Brings a mob's {@link StoredMemories} up to date, if the senses can answer now. */
  public void storeMemories(LivingEntity entity) {
    if (entity instanceof Mob && entity.isAlive()) {
      ask(current -> backup.fetch(entity, current));
    }
  }

  /** Puts any question to the senses. Null if they can't answer now. */
  @Nullable
  public <T> T ask(Function<Senses, T> question) {
    if (enter()) {
      try {
        return question.apply(senses());
      } catch (Throwable thrown) {
        recover(thrown);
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
      backup.entered(entity);
    }
  }

  public void left(LivingEntity entity) {
    outbox.somebodyHasGone();
    // A mob whose chunk is hidden may come back, or be saved, and must still know what it knew.
    storeMemories(entity);
    MemoryBackup.leaveEngine(entity);
    if (takesNews()) {
      senses.left(entity);
      backup.left(entity);
    }
  }

  /** Sent at once if it can be, since the victim may have turned round by the end of the tick. */
  public void hurt(Mob victim, LivingEntity attacker) {
    combat.add(current -> current.hurt(victim, attacker));
    ask(current -> null);
  }

  void died(LivingEntity entity) {
    outbox.somebodyHasGone();
    UUID id = entity.getUUID();
    if (!resting) {
      combat.add(current -> current.died(id));
    }
  }

  public void chunkHidden(int x, int z) {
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
    try {
      tickSenses(now);
    } catch (Throwable thrown) {
      recover(thrown);
    } finally {
      sounds.recycle();
      leave();
    }
  }

  private void tickSenses(int now) {
    boolean scanned = senses().tick(now, sounds.take(), outbox.events());
    combat.tickEnded();
    if (scanned) {
      lastScan.replace(outbox.events());
      resting = now >= earliestRest && senses.isDeserted();
    }
    backup.tickEnded(outbox.events(), senses);
    if (mustAnnounceForgetting) {
      mustAnnounceForgetting = false;
      backup.announceForgetting(outbox.events());
    }
    if (resting) {
      dropSenses();
    } else if (senses.isCluttered()) {
      restart();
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
  private void restart() {
    outOfStep = true;
  }

  void fallBackToReducedMode() {
    mustAnnounceForgetting = true;
    restart();
  }

  void close() {
    closed = true;
    if (!busy) {
      dropSenses();
    }
  }

  private boolean isServerThread() {
    return Thread.currentThread() == serverThread;
  }

  private boolean enter() {
    if (!isServerThread() || busy || closed) {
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
    if (!isServerThread()) {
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
      level.getAllEntities().forEach(backup::entered);
      combat.sendAgainTo(senses);
    }
    combat.sendTo(senses);
    return senses;
  }

  private void wake() {
    resting = false;
    earliestRest = level.getServer().getTickCount() + TICKS_BEFORE_REST;
  }

  private void retireSenses() {
    try {
      if (senses != null) {
        for (Entity entity : level.getAllEntities()) {
          if (entity instanceof Mob mob) {
            backup.fetch(mob, senses);
          }
        }
      }
    } finally {
      dropSenses();
    }
  }

  /** Half of an operation may be left in the senses, so they are replaced. */
  private void recover(Throwable thrown) {
    dropSenses();
    if (thrown instanceof EngineFailure failure) {
      server.engineFailed(failure);
    } else {
      ModErrors.report(
          thrown,
          LevelPerception.class,
          "while a level was being read; its perception starts afresh");
    }
  }

  private void dropSenses() {
    if (senses != null) {
      senses.close();
      senses = null;
      backup.engineClosed();
    }
  }
}
