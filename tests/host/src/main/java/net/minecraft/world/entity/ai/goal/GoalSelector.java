package net.minecraft.world.entity.ai.goal;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A goal takes the controls that it needs from goals with a greater priority number. */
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

  @Srg("m_25373_")
  public void tick() {
    if (goals.isEmpty()) {
      return;
    }
    for (WrappedGoal held : goals) {
      if (held.isRunning() && !held.getGoal().canContinueToUse()) {
        held.stop();
      }
    }
    goals.stream().filter(held -> !held.isRunning()).forEachOrdered(this::tryToStart);
    tickRunningGoals(true);
  }

  private void tryToStart(WrappedGoal held) {
    List<WrappedGoal> rivals =
        goals.stream()
            .filter(WrappedGoal::isRunning)
            .filter(
                other ->
                    !Collections.disjoint(other.getGoal().getFlags(), held.getGoal().getFlags()))
            .toList();
    if (rivals.stream().allMatch(rival -> rival.getPriority() > held.getPriority())
        && held.canUse()) {
      rivals.forEach(WrappedGoal::stop);
      held.start();
    }
  }

  @Srg("m_186081_")
  public void tickRunningGoals(boolean all) {
    if (goals.isEmpty()) {
      return;
    }
    for (WrappedGoal held : goals) {
      if (held.isRunning() && (all || held.getGoal().requiresUpdateEveryTick())) {
        held.getGoal().tick();
      }
    }
  }
}
