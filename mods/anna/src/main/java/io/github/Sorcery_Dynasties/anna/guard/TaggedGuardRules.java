package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.entity.player.Player;

/**
 * The enemies of a mob with the tag: monsters, the tagged, attackers, and whoever gets the blame.
 */
final class TaggedGuardRules implements TargetRules {
  @Override
  public boolean isHostile(LivingEntity entity, KnownTarget known) {
    return entity.getType().getCategory() == MobCategory.MONSTER && !Guards.isGuard(entity)
        || entity.getTags().contains(HOSTILE_TAG)
        || known.isAttacker();
  }

  @Override
  public boolean pursuesUnseen(LivingEntity entity, KnownTarget known) {
    return false;
  }

  @Override
  public boolean mayBlame(LivingEntity entity) {
    return (entity instanceof Mob || entity instanceof Player)
        && !Guards.isGuard(entity)
        && !(entity instanceof AnnaEntity);
  }
}
