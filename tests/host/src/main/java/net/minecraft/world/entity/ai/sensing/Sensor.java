package net.minecraft.world.entity.ai.sensing;

import aperioculos.host.Srg;
import java.util.Set;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;

public abstract class Sensor<E extends LivingEntity> {
  private static final TargetingConditions IN_RANGE = TargetingConditions.forCombat().range(16);

  public Sensor() {}

  /** The host's brains run no sensors. */
  public Sensor(int ticksBetweenRuns) {}

  @Srg("m_7163_")
  public Set<MemoryModuleType<?>> requires() {
    return Set.of();
  }

  @Srg("m_148312_")
  public static boolean isEntityAttackable(LivingEntity seeker, LivingEntity candidate) {
    return IN_RANGE.test(seeker, candidate);
  }

  @Srg("m_26803_")
  public static boolean isEntityTargetable(LivingEntity seeker, LivingEntity candidate) {
    return IN_RANGE.test(seeker, candidate);
  }

  @Srg("m_5578_")
  protected abstract void doTick(ServerLevel level, E owner);
}
