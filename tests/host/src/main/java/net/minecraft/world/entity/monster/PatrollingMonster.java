package net.minecraft.world.entity.monster;

import aperioculos.host.HostOnly;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.level.Level;

/** Only a type to test for: no mob of the host is one. */
public abstract class PatrollingMonster extends Monster {
  @HostOnly
  protected PatrollingMonster(Level level, EntityType<?> type) {
    super(type, level);
  }

  public abstract static class LongDistancePatrolGoal<T extends PatrollingMonster> extends Goal {
    private LongDistancePatrolGoal() {}
  }
}
