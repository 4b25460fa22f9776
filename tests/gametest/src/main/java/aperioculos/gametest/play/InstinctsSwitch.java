package aperioculos.gametest.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.entity.ai.goal.RandomStrollGoal;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.level.pathfinder.Path;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent.LivingTargetType;
import net.minecraftforge.fml.util.ObfuscationReflectionHelper;

/**
 * Takes Instincts out of a running server, and puts it back. Its config would not do, as its
 * listeners and goals would still run. Mobs that investigate are idle meanwhile, and as many of
 * them stroll as of the other idle mobs. Then they take up the paths that they had.
 */
final class InstinctsSwitch {
  private static final String LOCKS_FIELD = "f_25344_";

  private final InstinctsListeners listeners = new InstinctsListeners();
  private final List<Runnable> undoing = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);

  void takeOut(List<Mob> mobs) {
    listeners.remove();
    double strollingShare =
        mobs.stream()
            .filter(mob -> Observe.isIdle(mob) && strollOf(mob).isPresent())
            .mapToInt(mob -> Observe.runs(mob, RandomStrollGoal.class) ? 1 : 0)
            .average()
            .orElse(0);
    for (Mob mob : mobs) {
      LivingEntity known = Observe.target(mob);
      boolean strolls = Observe.isInvestigating(mob) && random.nextDouble() < strollingShare;
      removeGoal(mob);
      if (strolls) {
        strollOf(mob).ifPresent(RandomStrollGoal::trigger);
        mob.goalSelector.tick();
      }
      undoing.add(() -> announceNewTarget(mob, known));
    }
    undoing.add(listeners::add);
  }

  void putBack() {
    undoing.forEach(Runnable::run);
    undoing.clear();
  }

  private static Optional<RandomStrollGoal> strollOf(Mob mob) {
    return mob.goalSelector.getAvailableGoals().stream()
        .map(WrappedGoal::getGoal)
        .filter(RandomStrollGoal.class::isInstance)
        .map(RandomStrollGoal.class::cast)
        .findAny();
  }

  private void removeGoal(Mob mob) {
    Set<WrappedGoal> goals = mob.goalSelector.getAvailableGoals();
    for (WrappedGoal held : List.copyOf(goals)) {
      if (Observe.isOfInstincts(held.getGoal())) {
        goals.remove(held);
        undoing.add(() -> goals.add(held));
        if (held.isRunning()) {
          suspend(mob, held);
        }
      }
    }
  }

  /** A goal that was stopped would search for its path again. */
  private void suspend(Mob mob, WrappedGoal held) {
    Map<Goal.Flag, WrappedGoal> locks =
        ObfuscationReflectionHelper.getPrivateValue(
            GoalSelector.class, mob.goalSelector, LOCKS_FIELD);
    Path path = mob.getNavigation().getPath();
    double speed = mob.getMoveControl().getSpeedModifier();
    locks.keySet().removeAll(held.getFlags());
    mob.getNavigation().stop();
    undoing.add(
        () -> {
          if (Observe.target(mob) != null) {
            Path chase = mob.getNavigation().getPath();
            held.stop();
            mob.getNavigation().moveTo(chase, mob.getMoveControl().getSpeedModifier());
          } else {
            held.getFlags()
                .forEach(flag -> Optional.ofNullable(locks.put(flag, held)).ifPresent(Goal::stop));
            mob.getNavigation().moveTo(path, speed);
          }
        });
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
}
