package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import net.minecraft.world.entity.LivingEntity;

/** Whom a guard counts as an enemy. The rest of her fighting is the same for all. */
public interface TargetRules {
  String HOSTILE_TAG = "bad";

  boolean isHostile(LivingEntity entity, KnownTarget known);

  /** Whether she goes after this enemy before she has seen it. */
  boolean pursuesUnseen(LivingEntity entity, KnownTarget known);

  /** Whether a hit from her blind side may be put down to this bystander. */
  boolean mayBlame(LivingEntity entity);
}
