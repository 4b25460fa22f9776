package io.github.Sorcery_Dynasties.anna.companion;

import io.github.Sorcery_Dynasties.anna.Activity;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.anna.life.SleepGoal;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.annotation.Nullable;
import net.minecraft.world.entity.ai.goal.FloatGoal;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.LookAtPlayerGoal;
import net.minecraft.world.entity.ai.goal.RandomLookAroundGoal;
import net.minecraft.world.entity.player.Player;

/** What Anna does of her own accord: her goals, and the state that they share. */
public final class Companion {
  private static final double PLAYER_RANGE = 128;
  private static final float LOOK_RANGE = 8;

  private final AnnaEntity anna;
  private final Grudges grudges = new Grudges();
  private final Enemies enemies;
  private final FightGoal fight;
  private final SleepGoal sleep;
  private final FollowGoal follow;
  @Nullable private Player player;

  public Companion(AnnaEntity anna) {
    this.anna = anna;
    enemies = new Enemies(anna, this::player, grudges);
    fight = new FightGoal(anna, enemies);
    sleep = new SleepGoal(anna);
    follow = new FollowGoal(anna, this::player);
    List<Goal> byPriority =
        List.of(
            new FloatGoal(anna),
            new DodgeCreeperGoal(anna),
            fight,
            sleep,
            follow,
            new FaceSoundGoal(anna),
            new LookAtPlayerGoal(anna, Player.class, LOOK_RANGE),
            new RandomLookAroundGoal(anna));
    byPriority.forEach(goal -> anna.goalSelector.addGoal(byPriority.indexOf(goal), goal));
  }

  /** Before her goals run. */
  public void tick() {
    grudges.tick();
    player = nearestFriend().orElse(null);
    enemies.tick();
    fight.chooseTarget();
  }

  public Activity activity() {
    if (anna.isSleeping()) {
      return Activity.SLEEPING;
    }
    return fight
        .activity()
        .orElse(
            sleep.hasBed()
                ? Activity.GOING_TO_BED
                : follow.isFollowing() ? Activity.FOLLOWING : Activity.IDLE);
  }

  public static void onAttacked(AttackedEvent event) {
    if (event.getObserver() instanceof AnnaEntity victim) {
      victim.companion().react(event);
    }
  }

  private void react(AttackedEvent event) {
    // In a fight with another, a player's blow is most likely a stray one.
    if (event.getTarget() instanceof Player attacker && !fight.isAgainstAMob()) {
      grudges.recordHit(attacker);
    }
    fight.onAttacked(event);
  }

  /** The player whom she keeps near and defends. */
  private Optional<Player> player() {
    return Optional.ofNullable(player);
  }

  private Optional<Player> nearestFriend() {
    return anna.level().players().stream()
        .filter(other -> other.canBeSeenByAnyone() && !enemies.isHostilePlayer(other))
        .filter(other -> anna.distanceToSqr(other) <= PLAYER_RANGE * PLAYER_RANGE)
        .map(Player.class::cast)
        .min(Comparator.comparingDouble(anna::distanceToSqr));
  }
}
