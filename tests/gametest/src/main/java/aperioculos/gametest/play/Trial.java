package aperioculos.gametest.play;

import aperioculos.gametest.world.Plot;
import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import aperioculos.gametest.world.SeededMobs;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.Items;
import net.minecraft.world.phys.Vec3;

/**
 * One playing of a scene. Its script is a queue of steps, and its result is the tick on which each
 * thing that it watched for first happened.
 */
final class Trial {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** Long enough for the last trial's sounds and meter to have gone. */
  private static final int SETTLING_TICKS = 30;

  static final int SCAN_TICKS = 10;

  final Plot plot;
  final ScriptedPlayer player;
  final EntityType<? extends Mob> type;
  final SplittableRandom random;

  private final Deque<BooleanSupplier> steps = new ArrayDeque<>();
  private final Map<String, Runnable> watchers = new LinkedHashMap<>();
  private final List<ScriptedPlayer> players = new ArrayList<>();
  private final List<Mob> mobs = new ArrayList<>();
  private final Map<String, Double> times = new LinkedHashMap<>();
  private int ticks;
  private int stepStart;
  private boolean isVoid;

  Trial(Plot plot, ScriptedPlayer player, EntityType<? extends Mob> type, long seed) {
    this.plot = plot;
    this.player = player;
    this.type = type;
    random = new SplittableRandom(seed);
    players.add(player);
  }

  ServerPlayer him() {
    return player.entity();
  }

  /** The first that was spawned. */
  Mob mob() {
    return mobs.get(0);
  }

  List<Mob> mobs() {
    return mobs;
  }

  List<ScriptedPlayer> players() {
    return players;
  }

  int ticks() {
    return ticks;
  }

  Map<String, Double> times() {
    return times;
  }

  boolean isVoid() {
    return isVoid;
  }

  boolean has(String event) {
    return times.getOrDefault(event, NEVER) != NEVER;
  }

  boolean isTargeted() {
    return Observe.target(mob()) == him();
  }

  <T extends Mob> T spawn(EntityType<T> kind, Vec3 place, Vec3 facing) {
    float yaw = ScriptedPlayer.yawOf(facing.subtract(place));
    T mob = SeededMobs.spawn(plot.level(), kind, place, yaw, random.nextLong());
    mobs.add(mob);
    return mob;
  }

  /** Takes on a mob that came with the world. */
  void adopt(Mob mob) {
    mobs.add(mob);
  }

  /** One more player, for this trial only. */
  ScriptedPlayer join(Vec3 place) {
    var guest = new ScriptedPlayer(plot.level(), him().getScoreboardName() + "_" + players.size());
    guest.startAt(place);
    players.add(guest);
    return guest;
  }

  /** The player takes his place, some way into the time between two scans. */
  Trial startInTheDark(Gait stance, Vec3 place) {
    return then(() -> player.startAt(place))
        .then(() -> player.go(stance))
        .pause(SETTLING_TICKS + random.nextInt(SCAN_TICKS));
  }

  /** A torch shows him as noon would, while spiders stay hostile and the undead do not burn. */
  Trial startLit(Gait stance, Vec3 place) {
    return startInTheDark(stance, place)
        .then(() -> player.hold(InteractionHand.OFF_HAND, Items.TORCH))
        .pause(2);
  }

  Trial enter(Vec3 place, Vec3 facing) {
    return then(() -> spawn(type, place, facing));
  }

  Trial then(Runnable action) {
    steps.add(
        () -> {
          action.run();
          return true;
        });
    return this;
  }

  Trial until(BooleanSupplier condition, int maxTicks) {
    steps.add(() -> condition.getAsBoolean() || ticks - stepStart >= maxTicks);
    return this;
  }

  Trial until(String event, int maxTicks) {
    return until(() -> has(event), maxTicks);
  }

  Trial pause(int duration) {
    return until(() -> false, duration);
  }

  Trial go(Gait gait, Vec3... waypoints) {
    return then(() -> player.go(gait, waypoints))
        .until(player::hasArrived, 1200)
        .given(player::hasArrived);
  }

  /** A trial in which the scene's premise fails does not count, and another seed is played. */
  Trial given(BooleanSupplier premise) {
    return then(() -> isVoid |= !premise.getAsBoolean());
  }

  /** Times an event, from this step on. */
  Trial watch(String event, BooleanSupplier happens) {
    return then(
        () -> {
          int start = ticks;
          times.put(event, NEVER);
          watchers.put(
              event,
              () -> {
                if (!has(event) && happens.getAsBoolean()) {
                  times.put(event, (double) (ticks - start));
                }
              });
        });
  }

  Trial stopWatching(String event) {
    return then(() -> watchers.remove(event));
  }

  /** True once the condition has held for so many calls in a row. */
  static BooleanSupplier lasting(int duration, BooleanSupplier condition) {
    int[] streak = {0};
    return () -> {
      streak[0] = condition.getAsBoolean() ? streak[0] + 1 : 0;
      return streak[0] >= duration;
    };
  }

  /** Returns whether it goes on. */
  boolean tick() {
    ticks++;
    watchers.values().forEach(Runnable::run);
    while (!isVoid && !steps.isEmpty() && steps.peek().getAsBoolean()) {
      steps.remove();
      stepStart = ticks;
    }
    players.forEach(ScriptedPlayer::tick);
    return !isVoid && !steps.isEmpty();
  }

  void end() {
    players.stream().skip(1).forEach(ScriptedPlayer::leave);
    mobs.forEach(Mob::discard);
    plot.removeAllButPlayers();
  }
}
