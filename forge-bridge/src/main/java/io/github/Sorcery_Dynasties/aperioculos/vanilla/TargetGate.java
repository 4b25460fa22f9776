package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.Setup;
import io.github.Sorcery_Dynasties.aperioculos.settings.Traits;
import io.github.Sorcery_Dynasties.aperioculos.settings.Values;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.target.NearestHealableRaiderTargetGoal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;

/**
 * Strikes candidates off the game's own searches for a target, as {@code gateTargetAcquisition} and
 * {@code disableVanillaTargetGoals} say. It removes no goal and never sets or clears a target.
 */
public final class TargetGate {
  private TargetGate() {}

  /** False for another mod's own kind of goal, and for a witch's search for somebody to heal. */
  public static boolean governs(Goal goal) {
    return isActive()
        && goal.getClass().getName().startsWith("net.minecraft.")
        && !(goal instanceof NearestHealableRaiderTargetGoal);
  }

  /** Whether a goal may take up a candidate that has passed the game's own checks. */
  public static boolean admitsForGoal(LivingEntity seeker, LivingEntity candidate) {
    // A goal that takes up another mod's target will clear it later, so a disabled one must not.
    return !isActive()
        || admits(seeker, candidate, seeker instanceof Mob mob && mob.getTarget() == candidate);
  }

  /** The same for a brain, which also asks about the target that it is fighting. */
  public static boolean admitsForBrain(LivingEntity seeker, LivingEntity candidate) {
    return !isActive()
        || seeker.getBrain().isMemoryValue(MemoryModuleType.ATTACK_TARGET, candidate)
        || admits(seeker, candidate, false);
  }

  /** Piglins pick these foes without asking whether they may be attacked. */
  public static void siftPiglinFoes(LivingEntity piglin) {
    if (isActive()) {
      sift(piglin, MemoryModuleType.NEAREST_VISIBLE_NEMESIS);
      sift(piglin, MemoryModuleType.NEAREST_VISIBLE_HUNTABLE_HOGLIN);
    }
  }

  private static void sift(LivingEntity seeker, MemoryModuleType<? extends LivingEntity> memory) {
    Brain<?> brain = seeker.getBrain();
    if (brain.hasMemoryValue(memory)
        && !admitsForBrain(seeker, brain.getMemory(memory).orElseThrow())) {
      brain.eraseMemory(memory);
    }
  }

  private static boolean admits(LivingEntity seeker, LivingEntity candidate, boolean isAcquired) {
    if (LevelPerception.of(seeker.level()) == null || isProvoked(seeker, candidate)) {
      return true;
    }
    Traits traits = Setup.traits(seeker);
    if (traits.bypass()) {
      return true;
    }
    if (keys().disableVanillaTargetGoals() && !traits.keepsVanillaGoals()) {
      return false;
    }
    return !keys().gateTargetAcquisition()
        || traits.blind()
        || isAcquired
        || AperiOculosAPI.canSee(seeker, candidate);
  }

  private static boolean isProvoked(LivingEntity seeker, LivingEntity candidate) {
    return seeker.getLastHurtByMob() == candidate
        || seeker instanceof NeutralMob neutral && neutral.isAngryAt(candidate);
  }

  private static boolean isActive() {
    Values.VanillaIntegration keys = keys();
    return keys.gateTargetAcquisition() || keys.disableVanillaTargetGoals();
  }

  private static Values.VanillaIntegration keys() {
    return Setup.settings().values().vanillaIntegration();
  }
}
