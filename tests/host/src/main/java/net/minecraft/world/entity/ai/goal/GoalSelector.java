package net.minecraft.world.entity.ai.goal;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Holds goals. Nothing in the host runs them: a test starts the ones that it is about. */
public class GoalSelector {
  private final Set<WrappedGoal> goals = new LinkedHashSet<>();

  @HostOnly
  public GoalSelector() {}

  @Srg("m_25352_")
  public void addGoal(int priority, Goal goal) {
    goals.add(new WrappedGoal(priority, goal));
  }

  /** A running goal is stopped first. */
  @Srg("m_25363_")
  public void removeGoal(Goal goal) {
    for (WrappedGoal held : List.copyOf(goals)) {
      if (held.getGoal() == goal) {
        held.stop();
        goals.remove(held);
      }
    }
  }

  @Srg("m_148105_")
  public Set<WrappedGoal> getAvailableGoals() {
    return goals;
  }
}
