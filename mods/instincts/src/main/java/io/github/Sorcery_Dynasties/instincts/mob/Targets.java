package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.entity.ai.goal.LeapAtTargetGoal;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraft.world.entity.ai.goal.target.TargetGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.memory.MemoryStatus;
import net.minecraft.world.entity.monster.hoglin.Hoglin;
import net.minecraft.world.entity.monster.piglin.Piglin;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;

/** A mob's target, whether its goals or its brain hold it. */
final class Targets {
  /** Within a sword's reach, a mob feels where its foe is in any light and on any side. */
  private static final double MELEE_BLOCKS = 3.5;

  private static final double FIGHT_BLOCKS = 7;
  private static final double HERD_BLOCKS = 20;

  private static final int ANGER_TICKS = 60;

  /** A goal looks with a chance of 1 in 5, so this many tries nearly always succeed. */
  private static final int SEARCH_TRIES = 16;

  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private Targets() {}

  @Nullable
  static LivingEntity of(Mob mob) {
    LivingEntity target = mob.getTarget();
    return target != null || !mob.getBrain().hasMemoryValue(MemoryModuleType.ATTACK_TARGET)
        ? target
        : mob.getBrain().getMemory(MemoryModuleType.ATTACK_TARGET).orElse(null);
  }

  static boolean perceives(Mob mob, LivingEntity target) {
    return AperiOculosAPI.canSee(mob, target)
        || mob.distanceToSqr(target) <= MELEE_BLOCKS * MELEE_BLOCKS && mob.hasLineOfSight(target);
  }

  /** A fight does not end because an archer has backed off into the dark, or turned to run. */
  static boolean keepsTrackOf(Mob mob, LivingEntity foe) {
    return mob.distanceToSqr(foe) <= FIGHT_BLOCKS * FIGHT_BLOCKS && isInTheOpen(mob, foe)
        || perceives(mob, foe);
  }

  static boolean isInTheOpen(Mob mob, LivingEntity foe) {
    return !foe.isInvisible() && mob.hasLineOfSight(foe);
  }

  static void drop(Mob mob) {
    // Left running, the first would put the target back, and the second last until the mob lands.
    stopAll(mob.targetSelector, TargetGoal.class);
    stopAll(mob.goalSelector, LeapAtTargetGoal.class);
    mob.setTarget(null);
    mob.getBrain().eraseMemory(MemoryModuleType.ATTACK_TARGET);
    mob.getNavigation().stop();
  }

  private static void stopAll(GoalSelector goals, Class<? extends Goal> type) {
    for (WrappedGoal held : goals.getAvailableGoals()) {
      if (held.isRunning() && type.isInstance(held.getGoal())) {
        held.stop();
      }
    }
  }

  /** Lets the mob's own goals look now, where they would at some random time. */
  static void searchNow(Mob mob, LivingEntity seen) {
    if (mob instanceof Piglin) {
      // Its sensors would take up to two seconds.
      keepAngry(mob, seen);
    }
    for (int i = 0; i < SEARCH_TRIES && mob.getTarget() == null; i++) {
      mob.targetSelector.tick();
    }
  }

  static void restore(Mob mob, LivingEntity target) {
    Brain<?> brain = mob.getBrain();
    if (brain.checkMemory(MemoryModuleType.ATTACK_TARGET, MemoryStatus.REGISTERED)) {
      brain.setMemory(MemoryModuleType.ATTACK_TARGET, target);
    } else {
      mob.setTarget(target);
    }
  }

  /** Unless it is angry, a piglin drops a foe on the tick on which he passes behind a post. */
  static void keepAngry(Mob mob, LivingEntity foe) {
    Brain<?> brain = mob.getBrain();
    if (brain.checkMemory(MemoryModuleType.ANGRY_AT, MemoryStatus.REGISTERED)
        && !Hostility.isAppeasedBy(mob, foe)
        && brain.getTimeUntilExpiry(MemoryModuleType.ANGRY_AT) < ANGER_TICKS / 2) {
      brain.setMemoryWithExpiry(MemoryModuleType.ANGRY_AT, foe.getUUID(), ANGER_TICKS);
    }
  }

  /**
   * Whether the change that is being announced comes from the game or from the mob's own AI, and
   * not from another mod or a script. Forge's event does not say, so the caller is looked up.
   */
  static boolean isOwnChoice(LivingChangeTargetEvent event) {
    if (event.getNewTarget() != event.getOriginalTarget()) {
      return false;
    }
    if (event.getTargetType() == LivingChangeTargetEvent.LivingTargetType.BEHAVIOR_TARGET) {
      return true;
    }
    Class<?> caller =
        STACK.walk(
            frames ->
                frames
                    .dropWhile(frame -> !isSetTarget(frame))
                    .dropWhile(Targets::isSetTarget)
                    .findFirst()
                    .<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                    .orElse(Object.class));
    return caller.getName().startsWith("net.minecraft.")
        || TargetGoal.class.isAssignableFrom(caller)
        || caller.getNestHost().isInstance(event.getEntity()) && caller != Object.class;
  }

  /** Hoglins hand each other a target with no event, when it has traded blows with one of them. */
  static boolean isHerdsChoice(Mob mob, LivingEntity target) {
    return mob instanceof Hoglin
        && (target.getLastHurtMob() instanceof Hoglin
            || mob
                .level()
                .getEntitiesOfClass(
                    Hoglin.class, mob.getBoundingBox().inflate(HERD_BLOCKS), mate -> mate != mob)
                .stream()
                .anyMatch(mate -> of(mate) == target));
  }

  private static boolean isSetTarget(StackWalker.StackFrame frame) {
    return Mob.class.isAssignableFrom(frame.getDeclaringClass())
        && (frame.getMethodName().equals("m_6710_") || frame.getMethodName().equals("setTarget"));
  }
}
