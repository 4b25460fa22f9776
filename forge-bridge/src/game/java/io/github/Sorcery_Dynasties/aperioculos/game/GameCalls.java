package io.github.Sorcery_Dynasties.aperioculos.game;

import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.MobType;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeMap;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.level.material.Fluids;

/** The calls that differ between versions of the game. */
public final class GameCalls {
  private GameCalls() {}

  public static boolean isUndead(LivingEntity entity) {
    return entity.getMobType() == MobType.UNDEAD;
  }

  /** The game's flag follows the effect only at the entity's next tick. */
  public static boolean isInvisible(LivingEntity entity) {
    return entity.isInvisible() || entity.hasEffect(MobEffects.INVISIBILITY);
  }

  public static boolean hasNightVisionEffect(LivingEntity entity) {
    return entity.hasEffect(MobEffects.NIGHT_VISION);
  }

  /** Water and lava are mirrored as empty, which is wrong for those who stand on them. */
  public static boolean standsOnFluids(LivingEntity entity) {
    return entity.canStandOnFluid(Fluids.LAVA.defaultFluidState())
        || entity.canStandOnFluid(Fluids.WATER.defaultFluidState());
  }

  public static double followRange(LivingEntity entity, double absent) {
    return attribute(entity, Attributes.FOLLOW_RANGE, absent);
  }

  /** Not through {@code getAttribute}, whose new instance would then be saved with the entity. */
  public static double attribute(LivingEntity entity, Attribute attribute, double absent) {
    AttributeMap attributes = entity.getAttributes();
    return attributes.hasAttribute(attribute) ? attributes.getValue(attribute) : absent;
  }

  /** Empty if a mod's material throws: armour that nobody wears must not stop a start. */
  public static String materialName(ArmorItem piece) {
    try {
      return String.valueOf(piece.getMaterial().getName());
    } catch (RuntimeException unnamed) {
      return "";
    }
  }
}
