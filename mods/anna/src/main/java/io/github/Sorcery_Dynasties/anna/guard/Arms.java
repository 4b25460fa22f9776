package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import javax.annotation.Nullable;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.Attributes;

/** How a guard strikes. */
final class Arms {
  private static final double REACH = 3;
  private static final int TICKS_PER_STRIKE = 20;

  /** For mobs that have no attack of their own, such as villagers. */
  private static final double DEFAULT_DAMAGE = 2;

  private final Mob mob;
  private int nextStrikeTick;

  Arms(Mob mob) {
    this.mob = mob;
  }

  boolean canReach(ChosenTarget chosen) {
    return chosen.distanceFrom(mob) <= REACH;
  }

  /** Strikes if she is ready; at thin air if there is no victim. */
  void strike(@Nullable LivingEntity victim) {
    if (mob.tickCount < nextStrikeTick) {
      return;
    }
    nextStrikeTick = mob.tickCount + TICKS_PER_STRIKE;
    mob.swing(InteractionHand.MAIN_HAND);
    // She may see through glass, but cannot strike through it.
    if (victim == null || !mob.hasLineOfSight(victim)) {
      return;
    }
    if (mob instanceof AnnaEntity) {
      // With her weapon's enchantments.
      mob.doHurtTarget(victim);
    } else {
      // Mob.doHurtTarget would throw for a villager, and do nothing for a creeper.
      AttributeInstance damage = mob.getAttribute(Attributes.ATTACK_DAMAGE);
      victim.hurt(
          mob.damageSources().mobAttack(mob),
          (float) (damage == null ? DEFAULT_DAMAGE : damage.getValue()));
    }
  }
}
