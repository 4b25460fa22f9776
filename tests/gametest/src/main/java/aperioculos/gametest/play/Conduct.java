package aperioculos.gametest.play;

import aperioculos.gametest.world.ScriptedPlayer;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.util.Mth;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.monster.Enemy;
import net.minecraft.world.phys.Vec3;

/** Watches any trial for what looks stupid or unfair, in the mobs and on the players' meters. */
final class Conduct {
  private static final String SEEN = "Seen";
  private static final String SEARCHED_FOR = "Searched for";

  /** The tick on which each fault was first seen. */
  private final Map<String, Integer> faults = new TreeMap<>();

  private final Map<List<Object>, Integer> streaks = new HashMap<>();
  private final Map<Entity, Changes> changes = new HashMap<>();
  private final Map<Mob, Turning> turning = new HashMap<>();
  private int now;

  Map<String, Integer> faults() {
    return faults;
  }

  void watch(List<Mob> all, List<ScriptedPlayer> players, int tick) {
    now = tick;
    List<Mob> mobs = all.stream().filter(mob -> !mob.isRemoved()).toList();
    // A dying mob keeps its target, but no longer acts.
    mobs.stream().filter(mob -> mob instanceof Enemy && mob.isAlive()).forEach(this::watchMob);
    if (!all.isEmpty()) {
      players.forEach(player -> watchMeter(player, mobs));
    }
  }

  static String activity(Mob mob) {
    return Observe.target(mob) != null
        ? "fighting"
        : Observe.isInvestigating(mob) ? "investigating" : "idle";
  }

  private void watchMob(Mob mob) {
    boolean isInvestigating = Observe.isInvestigating(mob);
    Changes fights = changes.computeIfAbsent(mob, key -> new Changes(100));
    forbid(
        "takes and drops its target",
        mob,
        1,
        fights.count(Observe.target(mob) instanceof ServerPlayer) >= 6);
    forbid(
        "keeps a target that it can't see",
        mob,
        40,
        !(mob instanceof NeutralMob)
            && Observe.target(mob) instanceof ServerPlayer player
            && !mob.hasLineOfSight(player)
            && !AperiOculosAPI.canSee(mob, player));
    forbid("never stops investigating", mob, 1500, isInvestigating);
    forbid("spins", mob, 1, turning.computeIfAbsent(mob, Turning::new).hasSpun(isInvestigating));
    DamageSource harm = mob.getLastDamageSource();
    boolean isJustHurt = harm != null && mob.hurtTime >= mob.hurtDuration - 1;
    if (isJustHurt && harm.getEntity() == null && isInvestigating) {
      forbid("investigates into harm by " + harm.getMsgId(), mob, 1, true);
    }
  }

  private void watchMeter(ScriptedPlayer client, List<Mob> mobs) {
    ServerPlayer player = client.entity();
    String label = client.meter().label();
    boolean isFought = false;
    boolean isInView = false;
    boolean isKnown = false;
    boolean isAnyBusy = false;
    for (Mob mob : mobs) {
      KnownTarget memory = AperiOculosAPI.getBlackboard(mob).getKnownTarget(player);
      boolean isTarget = Observe.target(mob) == player;
      boolean isSeen = memory != null && memory.isInSight();
      forbid(
          "is alerted to him in plain sight, and does not fight",
          mob,
          30,
          isSeen
              && memory.getAlertLevel() == AlertLevel.ALERTED
              && Observe.isInvestigating(mob)
              && mob.distanceTo(player) < 8
              && mob.hasLineOfSight(player));
      isFought |= isTarget && isSeen && mob.isAlive();
      isInView |= isTarget || isSeen && mob instanceof Enemy;
      isKnown |= mob instanceof Enemy && memory != null && memory.getAwareness() > 0;
      isAnyBusy |= !Observe.isIdle(mob);
    }
    Changes labels = changes.computeIfAbsent(player, key -> new Changes(40));
    forbid("the meter flickers", player, 1, labels.count(label) >= 5);
    forbid("the meter hides a fight", player, 12, isFought && !label.equals(SEEN));
    forbid("the meter says seen, untruly", player, 40, !isInView && label.equals(SEEN));
    forbid(
        "the meter says searched for, untruly",
        player,
        40,
        !isAnyBusy && label.equals(SEARCHED_FOR));
    forbid("the meter lingers", player, 60, !isKnown && !isAnyBusy && !label.isEmpty());
  }

  private void forbid(String fault, Entity subject, int ticks, boolean holds) {
    List<Object> key = List.of(fault, subject);
    if (!holds) {
      streaks.remove(key);
    } else if (streaks.merge(key, 1, Integer::sum) >= ticks) {
      faults.putIfAbsent(subject.getType().toShortString() + ": " + fault, now);
    }
  }

  /** How often a value has changed in the last so many ticks. */
  private final class Changes {
    private final int window;
    private final Deque<Integer> times = new ArrayDeque<>();
    private Object last;

    Changes(int window) {
      this.window = window;
    }

    int count(Object value) {
      if (last != null && !Objects.equals(last, value)) {
        times.add(now);
      }
      last = value;
      times.removeIf(time -> time <= now - window);
      return times.size();
    }
  }

  /** Notices three whole turns in one direction on one spot. */
  private static final class Turning {
    private final Mob mob;
    private Vec3 spot;
    private float yaw;
    private float turned;

    Turning(Mob mob) {
      this.mob = mob;
      spot = mob.position();
    }

    boolean hasSpun(boolean counts) {
      turned += Mth.wrapDegrees(mob.getYRot() - yaw);
      yaw = mob.getYRot();
      if (!counts || !Observe.isWithin(mob, 2, spot)) {
        spot = mob.position();
        turned = 0;
      }
      return Math.abs(turned) > 3 * 360;
    }
  }
}
