package net.minecraft.world.level.pathfinder;

public class PathFinder {

  public PathFinder(NodeEvaluator evaluator, int maxVisitedNodes) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }
}
