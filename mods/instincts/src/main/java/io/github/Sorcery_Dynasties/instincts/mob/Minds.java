package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import io.github.Sorcery_Dynasties.instincts.decision.Crowding;
import io.github.Sorcery_Dynasties.instincts.decision.Exposure;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.Enemy;
import net.minecraft.world.entity.player.Player;

/** The minds of one server's mobs. Only those that are awake cost anything. */
public final class Minds {
  private static final int THINK_INTERVAL_TICKS = 4;

  /** By the tick on which they think. */
  private final List<Set<Mind>> awake =
      Stream.<Set<Mind>>generate(LinkedHashSet::new).limit(THINK_INTERVAL_TICKS).toList();

  private final PathQueue paths = new PathQueue();
  private final Crowding crowding = new Crowding();
  private final Calls calls = new Calls(this);
  private Settings settings;
  private MobKinds kinds;
  private int ticks;

  public Minds(Settings settings) {
    configure(settings);
  }

  /** The config or the tags have changed. */
  public void configure(Settings changed) {
    settings = changed;
    kinds = new MobKinds(changed);
  }

  public void tick() {
    calls.tick();
    crowding.tick();
    Set<Mind> due = awake.get(Math.floorMod(++ticks, THINK_INTERVAL_TICKS));
    // Thinking wakes others.
    for (Mind mind : due.toArray(Mind[]::new)) {
      if (!mind.mob().isAddedToWorld() || !mind.think()) {
        due.remove(mind);
      }
    }
    paths.serve(settings.pathsPerTick());
  }

  /** What a mob that is aware of the player means for him. Null if it is no danger to him. */
  @Nullable
  public Exposure exposureTo(Mob mob, Player player, KnownTarget memory) {
    Mind mind = InvestigateGoal.mindOf(mob);
    if (Targets.of(mob) == player) {
      boolean isFound = memory.isInSight() || mind != null && mind.fights(player);
      return isFound ? Exposure.SEEN : Exposure.SEARCHED_FOR;
    }
    boolean isSearching = mind != null && mind.searchesFor(player);
    if (!isSearching
        && (!(mob instanceof Enemy || kinds.selects(mob))
            || !Hostility.isHostile(mob, player)
            || mind != null && mind.tolerates(player))) {
      return null;
    }
    return switch (memory.getAlertLevel()) {
      case ALERTED -> memory.isInSight() ? Exposure.SEEN : Exposure.SUSPECTED;
      case SUSPICIOUS -> Exposure.SUSPECTED;
      case UNAWARE -> Exposure.HIDDEN;
    };
  }

  /** For each player whom a mob within this many blocks searches for, the most patience left. */
  public Map<UUID, Double> searchedFor(double blocks) {
    Map<UUID, Double> wanted = new HashMap<>();
    for (Set<Mind> minds : awake) {
      for (Mind mind : minds) {
        UUID enemy = mind.enemy();
        if (enemy != null
            && mind.patience() > wanted.getOrDefault(enemy, -1.0)
            && ((ServerLevel) mind.mob().level()).getEntity(enemy) instanceof Player player
            && mind.mob().distanceToSqr(player) <= blocks * blocks) {
          wanted.put(enemy, mind.patience());
        }
      }
    }
    return wanted;
  }

  /** Null for a mob without instincts. It may add a goal, so no goal of the mob may be running. */
  @Nullable
  Mind equip(Mob mob) {
    if (!kinds.hasInstinctsNow(mob)) {
      return null;
    }
    Mind mind = InvestigateGoal.mindOf(mob);
    if (mind == null) {
      mind = new Mind(mob, this);
      InvestigateGoal.add(mob, mind);
    }
    return mind;
  }

  void wake(Mind mind) {
    awake.get(Math.floorMod(mind.mob().getId(), THINK_INTERVAL_TICKS)).add(mind);
  }

  Settings settings() {
    return settings;
  }

  MobKinds kinds() {
    return kinds;
  }

  PathQueue paths() {
    return paths;
  }

  Crowding crowding() {
    return crowding;
  }

  Calls calls() {
    return calls;
  }
}
