package io.github.Sorcery_Dynasties.aperioculos.game;

import java.nio.file.Path;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.Attribute;

/** What only the mod loader can say or do. */
public interface Platform {
  String MOD_ID = "aperioculos";
  double MAX_HEARING_MULTIPLIER = 10;

  Path gameFolder();

  boolean isModLoaded(String id);

  /** Whether any loaded mod declares that it depends on this one, or can make use of it. */
  boolean hasDependantMod();

  /** Whether it is a machine's stand-in for a player. */
  boolean isFakePlayer(Entity entity);

  Attribute hearingAttribute();

  Attribute visibilityAttribute();

  Attribute loudnessAttribute();

  /** NaN if the entity follows the config. */
  double ownHearingMultiplier(LivingEntity entity);

  /** NaN has the entity follow the config again. */
  void setOwnHearingMultiplier(LivingEntity entity, double multiplier);
}
