package net.minecraft.world.entity.ai.goal;

import aperioculos.host.Srg;

public class WrappedGoal extends Goal {
  private final int priority;
  private final Goal goal;
  private boolean running;

  public WrappedGoal(int priority, Goal goal) {
    this.priority = priority;
    this.goal = goal;
  }

  @Srg("m_26012_")
  public int getPriority() {
    return priority;
  }

  @Srg("m_26015_")
  public Goal getGoal() {
    return goal;
  }

  @Srg("m_7620_")
  public boolean isRunning() {
    return running;
  }

  @Override
  public boolean canUse() {
    return goal.canUse();
  }

  @Override
  public void start() {
    setRunning(true, goal::start);
  }

  @Override
  public void stop() {
    setRunning(false, goal::stop);
  }

  private void setRunning(boolean wanted, Runnable change) {
    if (running != wanted) {
      running = wanted;
      change.run();
    }
  }
}
