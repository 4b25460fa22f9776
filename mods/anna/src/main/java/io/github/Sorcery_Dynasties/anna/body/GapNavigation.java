package io.github.Sorcery_Dynasties.anna.body;

import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.navigation.GroundPathNavigation;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.pathfinder.PathFinder;

/** Her paths: through wooden doors, across water and through low gaps. */
public final class GapNavigation extends GroundPathNavigation {
  public GapNavigation(Mob mob, Level level) {
    super(mob, level);
    setCanOpenDoors(true);
  }

  @Override
  protected PathFinder createPathFinder(int maxVisitedNodes) {
    nodeEvaluator = new GapNodeEvaluator();
    nodeEvaluator.setCanPassDoors(true);
    return new PathFinder(nodeEvaluator, maxVisitedNodes);
  }
}
