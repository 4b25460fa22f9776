package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/** One level's sounds of this tick. Any thread may add one; {@link FloodLimit} bounds them. */
public final class SoundQueue {
  private final Thread serverThread = Thread.currentThread();
  private final Level level;
  private final ActiveConfig config;
  private final BooleanSupplier isWanted;
  private final BiFunction<Level, Vec3, Vec3> worldPositions;
  private final Queue<Consumer<QueuedSound>> fromOtherThreads =
      new LinkedBlockingQueue<>(Wire.Codes.MAX_QUEUED_SOUNDS);
  private final FloodLimit limit = new FloodLimit();
  private final AtomicLong dropped = new AtomicLong();

  /** Spares each tick a look into that queue. */
  private volatile boolean otherThreadsHaveAdded;

  private ReusableSoundList waiting = new ReusableSoundList();
  private ReusableSoundList taken = new ReusableSoundList();

  public SoundQueue(Level level, Platform platform, ActiveConfig config, BooleanSupplier isWanted) {
    this.isWanted = isWanted;
    this.config = config;
    worldPositions = Ships.worldPositions(platform);
    this.level = level;
  }

  public void add(
      SoundType type,
      Vec3 position,
      double radius,
      @Nullable Entity cause,
      @Nullable BlockState touched,
      @Nullable LivingEntity addressee) {
    if (!isWanted.getAsBoolean()) {
      return;
    }
    if (Thread.currentThread() == serverThread) {
      waiting.addReused().set(type, position, radius, cause, touched, addressee);
      admitLast();
    } else if (fromOtherThreads.offer(
        sound -> sound.set(type, position, radius, cause, touched, addressee))) {
      otherThreadsHaveAdded = true;
    } else {
      dropped.incrementAndGet();
    }
  }

  /** How many sounds the limits have turned away so far. */
  public long dropped() {
    return dropped.get();
  }

  /**
   * The sounds so far, valid until {@link #recycle} or the next call. Later ones wait for the next
   * tick.
   */
  public List<QueuedSound> take() {
    recycle();
    if (otherThreadsHaveAdded) {
      admitFromOtherThreads();
    }
    if (!waiting.isEmpty()) {
      ReusableSoundList sounds = waiting;
      waiting = taken;
      taken = sounds;
      limit.reset();
    }
    return taken;
  }

  public void recycle() {
    taken.clear();
  }

  private void admitFromOtherThreads() {
    otherThreadsHaveAdded = false;
    // Those that come in meanwhile wait, or a busy thread could hold up the tick for ever.
    for (int count = fromOtherThreads.size(); count > 0; count--) {
      fromOtherThreads.remove().accept(waiting.addReused());
      admitLast();
    }
  }

  private void admitLast() {
    int before = waiting.size() - 1;
    QueuedSound sound = waiting.get(before);
    sound.position = worldPositions.apply(level, sound.position);
    sound.readSource();
    if (!limit.admits(sound, before)) {
      waiting.dropLast();
      dropped.incrementAndGet();
    } else {
      sound.readConditions(config.settings().conditions().forSoundTarget(), level);
    }
  }
}
