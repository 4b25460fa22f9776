package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/** One level's sounds of this tick. Any thread may add one; past the limit they are dropped. */
public final class SoundQueue {
  private static final int LIMIT = Wire.Codes.MAX_QUEUED_SOUNDS;

  private final Thread serverThread = Thread.currentThread();
  private final Level level;
  private final Queue<Consumer<Emission>> fromOtherThreads = new LinkedBlockingQueue<>(LIMIT);

  /** Spares each tick a look into that queue. */
  private volatile boolean otherThreadsHaveAdded;

  private Emissions waiting = new Emissions();
  private Emissions taken = new Emissions();

  public SoundQueue(Level level) {
    this.level = level;
  }

  public void add(
      SoundType type,
      Vec3 position,
      double radius,
      @Nullable Entity cause,
      @Nullable BlockState touched,
      @Nullable LivingEntity addressee) {
    if (Thread.currentThread() != serverThread) {
      fromOtherThreads.offer(sound -> sound.set(type, position, radius, cause, touched, addressee));
      otherThreadsHaveAdded = true;
    } else if (waiting.size() < LIMIT) {
      Emission sound = waiting.extend();
      sound.set(type, position, radius, cause, touched, addressee);
      sound.readSource(level);
    }
  }

  /** The sounds so far, valid until {@link #recycle}. Later ones wait for the next tick. */
  public List<Emission> take() {
    if (otherThreadsHaveAdded) {
      admitFromOtherThreads();
    }
    if (!waiting.isEmpty()) {
      Emissions sounds = waiting;
      waiting = taken;
      taken = sounds;
    }
    return taken;
  }

  public void recycle() {
    taken.clear();
  }

  private void admitFromOtherThreads() {
    otherThreadsHaveAdded = false;
    while (!fromOtherThreads.isEmpty()) {
      if (waiting.size() == LIMIT) {
        otherThreadsHaveAdded = true;
        return;
      }
      Emission sound = waiting.extend();
      fromOtherThreads.remove().accept(sound);
      sound.readSource(level);
    }
  }
}
