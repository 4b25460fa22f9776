package aperioculos.gametest.timing;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.level.Level;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.entity.living.LivingEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/**
 * Gives each contender one turn of a few dozen ticks in each round, in random order. Two processes
 * differ by a tenth, and so do two minutes, but the turns of one round can be compared.
 */
public final class Comparison {
  /** What goes on meanwhile. */
  public interface Script {
    /** Not timed. Every contender is off. */
    void beforeRound();

    /** Runs where a server handles packets: before the levels. */
    default void act() {}

    /** Runs where a server ticks its connections: after the levels. */
    default void tickPlayers() {}

    /** After a switch, caches fill and mobs change their errands. That is not measured. */
    default int settlingTicks() {
      return 20;
    }

    /** A multiple of the interval of scans. */
    default int measuredTicks() {
      return 40;
    }
  }

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final List<Contender> contenders;
  private final Script script;
  private final int rounds;
  private final Results results = new Results();
  private final Random random = new Random();
  private final Deque<Contender> waiting = new ArrayDeque<>();
  private final double[] nanos = new double[Measure.values().length];
  @Nullable private Contender current;
  private int round;
  private int tick;
  private long tickStart;
  private Measure phase = Measure.ENDS;
  private long phaseStart;
  private double poolAtStart;
  private boolean isDone;

  /** Starts with the next tick. */
  public Comparison(
      MinecraftServer server,
      List<Contender> contenders,
      Script script,
      int warmUpRounds,
      int rounds) {
    this.contenders = List.copyOf(contenders);
    this.script = script;
    this.rounds = rounds;
    round = -warmUpRounds - 1;
    server.addTickable(this::tickPlayers);
    MinecraftForge.EVENT_BUS.register(this);
  }

  public boolean isDone() {
    return isDone;
  }

  public Results results() {
    return results;
  }

  /** Whose tick is being measured, if any. */
  @Nullable
  public Contender measured() {
    return round >= 0 && tick >= script.settlingTicks() ? current : null;
  }

  @SubscribeEvent(priority = EventPriority.HIGHEST)
  public void tickStarts(TickEvent.ServerTickEvent event) {
    if (event.phase != TickEvent.Phase.START || current == null && !startTurn()) {
      return;
    }
    if (tick == script.settlingTicks()) {
      Arrays.fill(nanos, 0);
      poolAtStart = WorkerClock.nanos();
    }
    tickStart = System.nanoTime();
    phaseStart = THREADS.getCurrentThreadCpuTime();
    phase = Measure.SCRIPT;
    script.act();
    begin(Measure.ENDS);
  }

  @SubscribeEvent(priority = EventPriority.LOWEST)
  public void levelTicks(TickEvent.LevelTickEvent event) {
    if (event.phase == TickEvent.Phase.START && event.level.dimension() == Level.OVERWORLD) {
      begin(Measure.CHUNKS);
    }
  }

  @SubscribeEvent(priority = EventPriority.HIGHEST)
  public void livingTicks(LivingEvent.LivingTickEvent event) {
    if (phase == Measure.CHUNKS) {
      begin(Measure.MOBS);
    }
  }

  @SubscribeEvent(priority = EventPriority.HIGHEST)
  public void levelTicked(TickEvent.LevelTickEvent event) {
    if (event.phase == TickEvent.Phase.END && event.level.dimension() == Level.OVERWORLD) {
      begin(Measure.ENDS);
    }
  }

  private void tickPlayers() {
    if (current != null) {
      begin(Measure.PLAYERS);
      script.tickPlayers();
      begin(Measure.ENDS);
    }
  }

  @SubscribeEvent(priority = EventPriority.LOWEST)
  public void tickEnds(TickEvent.ServerTickEvent event) {
    if (event.phase == TickEvent.Phase.END && current != null) {
      begin(Measure.ENDS);
      nanos[Measure.CLOCK.ordinal()] += System.nanoTime() - tickStart;
      if (++tick == script.settlingTicks() + script.measuredTicks()) {
        endTurn();
      }
    }
  }

  private void begin(Measure next) {
    long now = THREADS.getCurrentThreadCpuTime();
    nanos[phase.ordinal()] += now - phaseStart;
    nanos[Measure.THREAD.ordinal()] += now - phaseStart;
    phaseStart = now;
    phase = next;
  }

  private boolean startTurn() {
    if (waiting.isEmpty()) {
      if (++round == rounds) {
        isDone = true;
        MinecraftForge.EVENT_BUS.unregister(this);
        return false;
      }
      List<Contender> order = new ArrayList<>(contenders);
      Collections.shuffle(order, random);
      waiting.addAll(order);
      script.beforeRound();
    }
    current = waiting.remove();
    current.switchOn().run();
    tick = 0;
    return true;
  }

  private void endTurn() {
    nanos[Measure.WORKING.ordinal()] =
        nanos[Measure.SCRIPT.ordinal()]
            + nanos[Measure.MOBS.ordinal()]
            + nanos[Measure.ENDS.ordinal()];
    nanos[Measure.POOL.ordinal()] = WorkerClock.nanos() - poolAtStart;
    if (round >= 0) {
      results.add(
          current, Arrays.stream(nanos).map(sum -> sum / 1e3 / script.measuredTicks()).toArray());
    }
    current.switchOff().run();
    current = null;
  }
}
