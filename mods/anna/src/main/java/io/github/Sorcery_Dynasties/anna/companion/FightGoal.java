package io.github.Sorcery_Dynasties.anna.companion;

import io.github.Sorcery_Dynasties.anna.Activity;
import io.github.Sorcery_Dynasties.anna.guard.ActionBar;
import io.github.Sorcery_Dynasties.anna.guard.ChosenTarget;
import io.github.Sorcery_Dynasties.anna.guard.Guard;
import io.github.Sorcery_Dynasties.anna.guard.Stance;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import java.util.EnumSet;
import java.util.Optional;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;

/** Hands her to a {@link Guard} for as long as she has a target. */
final class FightGoal extends Goal {
  private final Mob anna;
  private final Enemies enemies;

  /** Made in her first tick, as it needs her to be in a level. */
  @Nullable private Guard guard;

  @Nullable private ChosenTarget target;

  FightGoal(Mob anna, Enemies enemies) {
    this.anna = anna;
    this.enemies = enemies;
    setFlags(EnumSet.of(Flag.MOVE, Flag.LOOK));
  }

  /** In every tick, whereas the game asks {@link #canUse} only in every other. */
  void chooseTarget() {
    if (guard == null) {
      guard = new Guard(anna, enemies);
    }
    target =
        anna.isSleeping()
            ? null
            : guard.chooseTarget(AperiOculosAPI.getBlackboard(anna)).orElse(null);
    if (target == null) {
      enemies.onDisengaged();
    }
  }

  Optional<Activity> activity() {
    return Optional.ofNullable(target)
        .map(chosen -> chosen.inSight() ? Activity.FIGHTING : Activity.SEARCHING);
  }

  boolean isAgainstAMob() {
    return target != null && target.inSight() && target.entity() instanceof Mob;
  }

  void onAttacked(AttackedEvent event) {
    enemies.onHitBy(event.getMemory().getId());
    if (guard != null) {
      guard.onAttacked(event);
    }
  }

  @Override
  public boolean canUse() {
    return target != null;
  }

  @Override
  public boolean requiresUpdateEveryTick() {
    return true;
  }

  @Override
  public void tick() {
    if (target != null) {
      Stance stance = guard.engage(target);
      enemies.onEngaged(
          target.entity(),
          stance == Stance.ATTACKING_IN_SIGHT && anna.hasLineOfSight(target.entity()));
      ActionBar.INSTANCE.show(anna, stance);
    }
  }

  @Override
  public void stop() {
    guard.halt();
  }
}
