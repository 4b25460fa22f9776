package io.github.Sorcery_Dynasties.instincts.mob;

import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.OwnableEntity;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.monster.Drowned;
import net.minecraft.world.entity.monster.Spider;
import net.minecraft.world.entity.monster.piglin.Piglin;
import net.minecraft.world.entity.monster.piglin.PiglinAi;

/** Whether a mob would attack somebody whom it found. */
final class Hostility {
  /** From this brightness on, a spider picks no fight. */
  private static final float SPIDER_DAYLIGHT = 0.5F;

  private Hostility() {}

  static boolean isHostile(Mob mob, LivingEntity other) {
    if (mob.isNoAi() || !other.canBeSeenAsEnemy() || mob.isAlliedTo(other)) {
      return false;
    }
    if (mob instanceof NeutralMob neutral) {
      return neutral.isAngryAt(other);
    }
    if (mob instanceof Piglin) {
      boolean isAngry = mob.getBrain().isMemoryValue(MemoryModuleType.ANGRY_AT, other.getUUID());
      return !mob.isBaby() && (isAngry || !isAppeasedBy(mob, other));
    }
    if (mob instanceof Drowned drowned) {
      return drowned.okTarget(other);
    }
    return !isPeaceableNow(mob) && !isPet(mob);
  }

  @SuppressWarnings("deprecation") // The spider's own goal asks the same.
  static boolean isPeaceableNow(Mob mob) {
    return mob instanceof Spider && mob.getLightLevelDependentMagicValue() >= SPIDER_DAYLIGHT;
  }

  static boolean isAppeasedBy(Mob mob, LivingEntity other) {
    return mob instanceof Piglin && PiglinAi.isWearingGold(other);
  }

  static boolean isPet(Mob mob) {
    return mob instanceof OwnableEntity pet && pet.getOwnerUUID() != null;
  }
}
