package net.minecraft.world.entity;

import aperioculos.host.Srg;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.level.Level;

public abstract class Mob extends LivingEntity {
  @Srg("f_21345_")
  public final GoalSelector goalSelector = new GoalSelector();

  @Srg("f_21346_")
  public final GoalSelector targetSelector = new GoalSelector();

  private LivingEntity target;

  protected Mob(EntityType<?> type, Level level) {
    super(type, level);
  }

  @Srg("m_5448_")
  public LivingEntity getTarget() {
    return target;
  }

  @Srg("m_6710_")
  public void setTarget(LivingEntity target) {
    this.target = target;
  }
}
