package aperioculos.gametest.play;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.monster.Creeper;
import net.minecraft.world.phys.Vec3;

/** What a mob is doing, read without disturbing it. */
final class Observe {
  static final String INSTINCTS_PACKAGE = "io.github.Sorcery_Dynasties.instincts";

  private Observe() {}

  @Nullable
  static LivingEntity target(Mob mob) {
    return mob.getBrain().hasMemoryValue(MemoryModuleType.ATTACK_TARGET)
        ? mob.getBrain().getMemory(MemoryModuleType.ATTACK_TARGET).orElseThrow()
        : mob.getTarget();
  }

  static boolean hasAttacked(Mob mob, LivingEntity victim) {
    return victim.getLastHurtByMob() == mob
        || mob instanceof Creeper creeper && creeper.getSwellDir() > 0 && target(mob) == victim;
  }

  static boolean suspects(Mob mob, LivingEntity other) {
    KnownTarget memory = AperiOculosAPI.getBlackboard(mob).getKnownTarget(other);
    return memory != null && memory.getAlertLevel() != AlertLevel.UNAWARE;
  }

  static boolean isInvestigating(Mob mob) {
    return mob.goalSelector.getRunningGoals().anyMatch(held -> isOfInstincts(held.getGoal()));
  }

  static boolean runs(Mob mob, Class<? extends Goal> type) {
    return mob.goalSelector.getRunningGoals().anyMatch(held -> type.isInstance(held.getGoal()));
  }

  static boolean isOfInstincts(Goal goal) {
    return goal.getClass().getName().startsWith(INSTINCTS_PACKAGE);
  }

  static boolean isIdle(Mob mob) {
    return target(mob) == null && !isInvestigating(mob);
  }

  /** Whether the place is in the half of the world that its head is turned to. */
  static boolean faces(Mob mob, Vec3 place) {
    return Vec3.directionFromRotation(0, mob.getYHeadRot()).dot(place.subtract(mob.position())) > 0;
  }

  static boolean isWithin(Mob mob, double blocks, Vec3 place) {
    return mob.position().closerThan(place, blocks);
  }
}
