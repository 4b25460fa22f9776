package io.github.Sorcery_Dynasties.anna.companion;

import java.util.EnumSet;
import java.util.Optional;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.navigation.PathNavigation;
import net.minecraft.world.entity.player.Player;

/** Keeps her near her player. */
final class FollowGoal extends Goal {
  private static final double NEAR = 3;
  private static final double FAR = 6;
  private static final double SPRINT_BEYOND = 8;

  /** So near that she need not see him, nor have room to stand. */
  private static final double BESIDE = 1.5;

  private static final int TICKS_PER_PATH = 10;

  private final Mob anna;
  private final Supplier<Optional<Player>> player;

  /** Null while she is not following. */
  @Nullable private CatchUp catchUp;

  private int nextPathTick;

  FollowGoal(Mob anna, Supplier<Optional<Player>> player) {
    this.anna = anna;
    this.player = player;
    setFlags(EnumSet.of(Flag.MOVE, Flag.LOOK));
  }

  boolean isFollowing() {
    return catchUp != null;
  }

  @Override
  public boolean canUse() {
    return !anna.isLeashed() && !anna.isPassenger() && isApart(isFollowing() ? NEAR : FAR);
  }

  /** A wall between them parts them too, and she does not come to rest in a gap. */
  private boolean isApart(double distance) {
    return player
        .get()
        .filter(him -> anna.distanceTo(him) > BESIDE)
        .filter(
            him ->
                anna.distanceTo(him) > distance
                    || isFollowing() && anna.getPose() != Pose.STANDING
                    || !anna.hasLineOfSight(him))
        .isPresent();
  }

  @Override
  public boolean requiresUpdateEveryTick() {
    return true;
  }

  @Override
  public void start() {
    catchUp = new CatchUp(anna);
    nextPathTick = 0;
  }

  @Override
  public void tick() {
    player.get().ifPresent(this::follow);
  }

  private void follow(Player him) {
    PathNavigation navigation = anna.getNavigation();
    if (anna.tickCount >= nextPathTick) {
      nextPathTick = anna.tickCount + TICKS_PER_PATH;
      navigation.moveTo(him, 1);
    }
    if (navigation.isDone()) {
      anna.getLookControl().setLookAt(him.getEyePosition());
    }
    anna.setSprinting(
        !navigation.isDone()
            && anna.getPose() == Pose.STANDING
            && anna.distanceTo(him) > (anna.isSprinting() ? FAR : SPRINT_BEYOND));
    catchUp.tick(him);
  }

  @Override
  public void stop() {
    catchUp = null;
    anna.setSprinting(false);
    anna.getNavigation().stop();
  }
}
