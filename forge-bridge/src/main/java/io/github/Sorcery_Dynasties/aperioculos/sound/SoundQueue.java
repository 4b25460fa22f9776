package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/** One level's sounds of this tick. Any thread may add one; past the limit they are dropped. */
public final class SoundQueue {
  private static final int LIMIT = Wire.Codes.MAX_QUEUED_SOUNDS;

  private final Thread serverThread = Thread.currentThread();
  private final Queue<Emission> fromOtherThreads = new LinkedBlockingQueue<>(LIMIT);
  private final Deque<Emission> spare = new ArrayDeque<>();
  private List<Emission> waiting = new ArrayList<>();
  private List<Emission> taken = new ArrayList<>();

  public void add(
      SoundType type,
      Vec3 position,
      double radius,
      @Nullable Entity cause,
      @Nullable BlockState touched,
      @Nullable LivingEntity addressee) {
    if (Thread.currentThread() != serverThread) {
      var sound = new Emission();
      sound.set(type, position, radius, cause, touched, addressee);
      fromOtherThreads.offer(sound);
    } else if (waiting.size() < LIMIT) {
      Emission sound = spare.isEmpty() ? new Emission() : spare.pop();
      sound.set(type, position, radius, cause, touched, addressee);
      sound.readSource();
      waiting.add(sound);
    }
  }

  /** The sounds so far, valid until {@link #recycle}. Later ones wait for the next tick. */
  public List<Emission> take() {
    while (waiting.size() < LIMIT && !fromOtherThreads.isEmpty()) {
      Emission sound = fromOtherThreads.remove();
      sound.readSource();
      waiting.add(sound);
    }
    List<Emission> sounds = waiting;
    waiting = taken;
    taken = sounds;
    return sounds;
  }

  public void recycle() {
    for (int i = 0; i < taken.size() && spare.size() < LIMIT; i++) {
      Emission sound = taken.get(i);
      sound.set(null, null, 0, null, null, null);
      spare.push(sound);
    }
    taken.clear();
  }
}
