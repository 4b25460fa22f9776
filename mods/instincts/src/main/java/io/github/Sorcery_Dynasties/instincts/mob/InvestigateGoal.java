package io.github.Sorcery_Dynasties.instincts.mob;

import java.util.EnumSet;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.LookAtPlayerGoal;
import net.minecraft.world.entity.ai.goal.MoveThroughVillageGoal;
import net.minecraft.world.entity.ai.goal.MoveTowardsRestrictionGoal;
import net.minecraft.world.entity.ai.goal.RandomLookAroundGoal;
import net.minecraft.world.entity.ai.goal.RandomStrollGoal;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.memory.MemoryStatus;
import net.minecraft.world.entity.monster.PatrollingMonster;
import net.minecraft.world.entity.schedule.Activity;

/**
 * Holds a mob's legs and head while its {@link Mind} investigates. Mobs with a brain run goals too,
 * so this serves both kinds. Goals are not saved.
 */
final class InvestigateGoal extends Goal {
  /** What a mob does when it has nothing to do. */
  private static final List<Class<? extends Goal>> PASTIMES =
      List.of(
          RandomStrollGoal.class,
          RandomLookAroundGoal.class,
          LookAtPlayerGoal.class,
          MoveThroughVillageGoal.class,
          MoveTowardsRestrictionGoal.class,
          PatrollingMonster.LongDistancePatrolGoal.class);

  /** For a mob whose pastimes are all of its own kind: after the usual swimming and fleeing. */
  private static final int USUAL_PRIORITY = 4;

  private final Mob mob;
  private final Mind mind;
  private final boolean usesBrain;

  private InvestigateGoal(Mob mob, Mind mind) {
    this.mob = mob;
    this.mind = mind;
    usesBrain = mob.getBrain().checkMemory(MemoryModuleType.WALK_TARGET, MemoryStatus.REGISTERED);
    setFlags(EnumSet.of(Flag.MOVE, Flag.LOOK));
  }

  /** It goes just before the mob's pastimes, so that fleeing and fighting come first. */
  static void add(Mob mob, Mind mind) {
    int priority =
        mob.goalSelector.getAvailableGoals().stream()
            .filter(held -> PASTIMES.stream().anyMatch(type -> type.isInstance(held.getGoal())))
            .mapToInt(held -> held.getPriority() - 1)
            .min()
            .orElse(USUAL_PRIORITY);
    mob.goalSelector.addGoal(priority, new InvestigateGoal(mob, mind));
  }

  @Nullable
  static Mind mindOf(Mob mob) {
    for (WrappedGoal held : mob.goalSelector.getAvailableGoals()) {
      if (held.getGoal() instanceof InvestigateGoal goal) {
        return goal.mind;
      }
    }
    return null;
  }

  @Override
  public boolean canUse() {
    if (!usesBrain) {
      return mind.needsControl() && mob.getTarget() == null;
    }
    mind.noticeUnannouncedTarget();
    return mind.needsControl() && Targets.of(mob) == null && isBrainIdle();
  }

  private boolean isBrainIdle() {
    return mob.getBrain().getActiveNonCoreActivity().orElse(Activity.IDLE) == Activity.IDLE;
  }

  @Override
  public boolean requiresUpdateEveryTick() {
    return true;
  }

  @Override
  public void start() {
    mind.takeControl();
  }

  @Override
  public void tick() {
    if (usesBrain) {
      // Goals run before the brain, so it never gets to act on the stroll that it has just planned.
      mob.getBrain().eraseMemory(MemoryModuleType.WALK_TARGET);
      mob.getBrain().eraseMemory(MemoryModuleType.LOOK_TARGET);
    }
    mind.steer();
  }

  @Override
  public void stop() {
    mind.yieldControl();
  }
}
