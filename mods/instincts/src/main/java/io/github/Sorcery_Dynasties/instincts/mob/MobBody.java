package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.instincts.decision.Body;
import io.github.Sorcery_Dynasties.instincts.decision.Point;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.pathfinder.PathComputationType;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

/** A mob of the game, as an investigation steers it. */
final class MobBody implements Body {
  private static final float TURN_DEGREES_PER_TICK = 20;
  private static final double PLAYER_EYE_HEIGHT = 1.5;

  /** In blocks from a point's own height. A snowball may have hit high up a wall. */
  private static final int[] GROUND_LEVELS = {0, -1, 1, -2, 2, -3, -4, -5};

  private final Mob mob;
  private final Walker walker;
  private final Minds minds;

  MobBody(Mob mob, Walker walker, Minds minds) {
    this.mob = mob;
    this.walker = walker;
    this.minds = minds;
  }

  @Override
  public Point position() {
    return Points.of(mob.position());
  }

  @Override
  public void face(Point place) {
    double eyes = place.y() + mob.getEyeHeight();
    mob.getLookControl()
        .setLookAt(place.x(), eyes, place.z(), TURN_DEGREES_PER_TICK, mob.getMaxHeadXRot());
  }

  @Override
  public void walkTo(Point place, double speed) {
    double ownSpeed = mob.getAttributeValue(Attributes.MOVEMENT_SPEED);
    walker.walkTo(Points.block(place), speed * Math.min(1, minds.settings().topSpeed() / ownSpeed));
  }

  @Override
  public boolean isWalking() {
    return walker.isWalking();
  }

  @Override
  public boolean isWaitingForPath() {
    return walker.isWaitingForPath();
  }

  @Override
  public void halt() {
    walker.halt();
  }

  @Override
  public Optional<Point> groundAt(Point point) {
    BlockPos start = Points.block(point);
    if (!isLoaded(start)) {
      return Optional.empty();
    }
    for (int rise : GROUND_LEVELS) {
      BlockPos feet = start.above(rise);
      if (hasRoom(feet) && hasRoom(feet.above((int) mob.getEyeHeight())) && carries(feet)) {
        return Optional.of(new Point(point.x(), feet.getY(), point.z()));
      }
    }
    return Optional.empty();
  }

  private boolean isLoaded(BlockPos block) {
    return mob.level().getChunkSource().getChunkNow(block.getX() >> 4, block.getZ() >> 4) != null;
  }

  private boolean hasRoom(BlockPos block) {
    BlockState state = mob.level().getBlockState(block);
    return state.isPathfindable(mob.level(), block, PathComputationType.LAND)
        && (state.getFluidState().isEmpty() || mob.isInWater());
  }

  private boolean carries(BlockPos feet) {
    BlockPos floor = feet.above(-1);
    return !mob.level().getBlockState(floor).getCollisionShape(mob.level(), floor).isEmpty();
  }

  @Override
  public boolean hasLine(Point from, Point to) {
    if (!isLoaded(Points.block(from)) || !isLoaded(Points.block(to))) {
      return false;
    }
    var eyes = new Vec3(from.x(), from.y() + mob.getEyeHeight(), from.z());
    var head = new Vec3(to.x(), to.y() + PLAYER_EYE_HEIGHT, to.z());
    var line = new ClipContext(eyes, head, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, mob);
    return mob.level().clip(line).getType() == HitResult.Type.MISS;
  }
}
