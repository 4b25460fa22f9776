package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import java.util.EnumSet;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.goal.Goal;

/** Holds a mob's legs and head for as long as it has the tag. */
final class GuardGoal extends Goal {
  private final Mob mob;
  @Nullable private Guard guard;

  GuardGoal(Mob mob) {
    this.mob = mob;
    setFlags(EnumSet.of(Flag.MOVE, Flag.LOOK));
  }

  @Override
  public boolean canUse() {
    return Guards.isGuard(mob);
  }

  @Override
  public boolean requiresUpdateEveryTick() {
    return true;
  }

  @Override
  public void start() {
    stopBrain();
    guard = new Guard(mob, new TaggedGuardRules());
  }

  /** {@code BrainMixin} keeps it from starting anything new. */
  @SuppressWarnings("unchecked")
  private void stopBrain() {
    ((Brain<Mob>) mob.getBrain()).stopAll((ServerLevel) mob.level(), mob);
  }

  @Override
  public void tick() {
    // The game asks canUse only on every other tick.
    if (canUse()) {
      guard.tick().ifPresent(stance -> ActionBar.INSTANCE.show(mob, stance));
    }
  }

  @Override
  public void stop() {
    guard.stop();
    guard = null;
  }

  void onAttacked(AttackedEvent event) {
    if (guard != null) {
      guard.onAttacked(event);
    }
  }
}
