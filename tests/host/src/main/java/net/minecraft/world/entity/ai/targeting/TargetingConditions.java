package net.minecraft.world.entity.ai.targeting;

import aperioculos.host.Srg;
import net.minecraft.world.entity.LivingEntity;

/** Range and line of sight only: the host has no teams and no difficulty. */
public class TargetingConditions {
  private double reach = Double.POSITIVE_INFINITY;

  private TargetingConditions() {}

  @Srg("m_148352_")
  public static TargetingConditions forCombat() {
    return new TargetingConditions();
  }

  @Srg("m_148353_")
  public static TargetingConditions forNonCombat() {
    return new TargetingConditions();
  }

  @Srg("m_26883_")
  public TargetingConditions range(double blocks) {
    reach = blocks;
    return this;
  }

  @Srg("m_26885_")
  public boolean test(LivingEntity seeker, LivingEntity candidate) {
    return seeker != candidate
        && candidate.isAlive()
        && !candidate.isSpectator()
        && seeker.position().distanceTo(candidate.position())
            <= Math.max(2, reach * candidate.getVisibilityPercent(seeker))
        && seeker.hasLineOfSight(candidate);
  }
}
