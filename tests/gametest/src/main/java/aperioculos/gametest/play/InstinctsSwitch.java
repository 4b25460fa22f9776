package aperioculos.gametest.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.level.pathfinder.Path;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent.LivingTargetType;

/**
 * Takes Instincts out of a running server, and puts it back. Its config would not do, as its
 * listeners and goals would still run. Mobs that investigate stand still meanwhile, and then walk
 * on along the same paths, so that a switch sets off no path searches.
 */
final class InstinctsSwitch {
  private final InstinctsListeners listeners = new InstinctsListeners();
  private final List<Runnable> undoing = new ArrayList<>();

  void takeOut(List<Mob> mobs) {
    listeners.remove();
    for (Mob mob : mobs) {
      removeGoal(mob);
      LivingEntity known = Observe.target(mob);
      undoing.add(() -> announceNewTarget(mob, known));
    }
    undoing.add(listeners::add);
  }

  void putBack() {
    undoing.forEach(Runnable::run);
    undoing.clear();
  }

  private void removeGoal(Mob mob) {
    Set<WrappedGoal> goals = mob.goalSelector.getAvailableGoals();
    for (WrappedGoal held : List.copyOf(goals)) {
      if (Observe.isOfInstincts(held.getGoal())) {
        goals.remove(held);
        undoing.add(() -> goals.add(held));
        if (held.isRunning() && mob.getNavigation().isInProgress()) {
          suspendWalk(mob, held);
        }
      }
    }
  }

  /**
   * Instincts would take a fight that began meanwhile for another mod's, and spend nothing on it.
   */
  private void announceNewTarget(Mob mob, @Nullable LivingEntity known) {
    LivingEntity target = Observe.target(mob);
    if (target != null && target != known) {
      Consumer<LivingEntity> setTarget =
          mob.getBrain().hasMemoryValue(MemoryModuleType.ATTACK_TARGET)
              ? next -> mob.getBrain().setMemory(MemoryModuleType.ATTACK_TARGET, next)
              : mob::setTarget;
      setTarget.accept(null);
      listeners.tell(new LivingChangeTargetEvent(mob, target, LivingTargetType.BEHAVIOR_TARGET));
      setTarget.accept(target);
    }
  }

  private void suspendWalk(Mob mob, WrappedGoal held) {
    Path path = mob.getNavigation().getPath();
    double speed = mob.getMoveControl().getSpeedModifier();
    mob.getNavigation().stop();
    undoing.add(
        () -> {
          if (held.isRunning()) {
            mob.getNavigation().moveTo(path, speed);
          }
        });
  }
}
