package io.github.Sorcery_Dynasties.instincts.mob;

import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.navigation.WallClimberNavigation;
import net.minecraft.world.level.pathfinder.Path;
import net.minecraft.world.phys.Vec3;

/** Takes a mob to a place, in several paths if it is beyond the reach of one. */
final class Walker {
  /** A mob in mid-jump gets no path, and one whose path was taken away gets another. */
  private static final int MAX_SETBACKS = 20;

  private static final double MIN_GAIN_BLOCKS = 3;

  /** No path is longer than the follow range, and paths are not straight. */
  private static final double RANGE_SHARE_OF_LAST_PATH = 0.85;

  private static final double RANGE_SHARE_OF_OTHER_PATHS = 0.6;

  private static final int QUEUE_NODES = 8;
  private static final double ELBOW_ROOM_BLOCKS = 0.25;

  private final Mob mob;
  private final PathQueue queue;

  /** Null when it is not walking. */
  @Nullable private BlockPos destination;

  @Nullable private Path path;
  private double speed;
  private boolean queued;
  private boolean isLastPath;
  private boolean endsAtObstacle;

  /** How far from the destination the path is meant to end, in steps along the axes. */
  private int shortfall;

  private double distanceAtStart;
  private int setbacks;
  private boolean wasRerouted;

  Walker(Mob mob, PathQueue queue) {
    this.mob = mob;
    this.queue = queue;
  }

  void walkTo(BlockPos place, double speedFactor) {
    destination = place;
    speed = speedFactor;
    setbacks = 0;
    askForPath();
  }

  boolean isWalking() {
    return destination != null;
  }

  boolean isWaitingForPath() {
    return queued;
  }

  void halt() {
    destination = null;
    setPath(null);
    mob.getNavigation().stop();
    if (wasRerouted) {
      forgetEarlierWays();
    }
  }

  /** A spider whose path has ended walks straight on to the last place that it was sent to. */
  void forgetEarlierWays() {
    wasRerouted = false;
    if (mob.getNavigation() instanceof WallClimberNavigation climber) {
      climber.createPath(mob.blockPosition(), 1);
    }
  }

  void tick() {
    if (destination == null || queued) {
      return;
    }
    Path current = mob.getNavigation().getPath();
    if (current == null) {
      retry();
    } else if (current != path) {
      // The game has worked it out anew, as blocks have changed.
      wasRerouted = true;
      follow(current);
    } else if (current.isDone()) {
      if (isLastPath || distanceLeft() > distanceAtStart - MIN_GAIN_BLOCKS) {
        halt();
      } else {
        askForPath();
      }
    } else if (endsAtObstacle && hasJoinedQueue(current)) {
      halt();
    }
  }

  /** All who can't get there make for one nearest spot, and would shove the first off its edge. */
  private boolean hasJoinedQueue(Path current) {
    return current.getNodeCount() - current.getNextNodeIndex() <= QUEUE_NODES
        && !mob.level()
            .getEntitiesOfClass(
                Mob.class,
                mob.getBoundingBox().inflate(ELBOW_ROOM_BLOCKS),
                other -> other.getNavigation().isDone() && !other.isPassenger())
            .isEmpty();
  }

  /** Returns whether it has searched. */
  boolean takeTurn() {
    queued = false;
    if (destination == null || !mob.isAlive()) {
      return false;
    }
    shortfall = shortfallOfNextPath();
    Path found = Hazards.findPath(mob, destination, shortfall);
    if (found == null) {
      retry();
      return false;
    }
    distanceAtStart = distanceLeft();
    follow(found);
    return true;
  }

  /** A search for what is out of range tries every node that it may, at ten times the cost. */
  private int shortfallOfNextPath() {
    double range = mob.getAttributeValue(Attributes.FOLLOW_RANGE);
    if (distanceLeft() < range * RANGE_SHARE_OF_LAST_PATH) {
      return 0;
    }
    double gain = Math.max(range * RANGE_SHARE_OF_OTHER_PATHS, 2 * MIN_GAIN_BLOCKS);
    return Math.max(0, mob.blockPosition().distManhattan(destination) - (int) gain);
  }

  private void follow(Path found) {
    boolean isCutShort = Hazards.cutShort(found, mob);
    isLastPath = isCutShort || found.canReach() && shortfall == 0;
    endsAtObstacle = isCutShort || !found.canReach();
    if (mob.getNavigation().moveTo(found, speed)) {
      setPath(mob.getNavigation().getPath());
    } else {
      halt();
    }
  }

  /** A brain opens the doors on the path that it remembers. */
  private void setPath(@Nullable Path next) {
    path = next;
    mob.getBrain().setMemory(MemoryModuleType.PATH, next);
  }

  private void retry() {
    if (++setbacks > MAX_SETBACKS) {
      halt();
    } else {
      askForPath();
    }
  }

  private void askForPath() {
    if (!queued) {
      queued = true;
      queue.add(this);
    }
  }

  private double distanceLeft() {
    return mob.position().distanceTo(Vec3.atBottomCenterOf(destination));
  }
}
