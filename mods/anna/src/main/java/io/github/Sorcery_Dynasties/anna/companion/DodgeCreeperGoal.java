package io.github.Sorcery_Dynasties.anna.companion;

import java.util.Comparator;
import java.util.EnumSet;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.monster.Creeper;
import net.minecraft.world.phys.Vec3;

/** Runs from a hissing creeper until it calms down. Standing her ground would set it off. */
final class DodgeCreeperGoal extends Goal {
  /** A creeper calms down beyond 7 blocks. */
  private static final double SAFE_DISTANCE = 8;

  private final Mob anna;
  @Nullable private Creeper creeper;

  DodgeCreeperGoal(Mob anna) {
    this.anna = anna;
    setFlags(EnumSet.of(Flag.MOVE, Flag.LOOK));
  }

  @Override
  public boolean canUse() {
    creeper =
        anna
            .level()
            .getEntitiesOfClass(
                Creeper.class,
                anna.getBoundingBox().inflate(SAFE_DISTANCE),
                near -> near.isAlive() && near.getSwellDir() > 0)
            .stream()
            .min(Comparator.comparingDouble(anna::distanceToSqr))
            .orElse(null);
    return creeper != null && !anna.isSleeping();
  }

  @Override
  public void start() {
    anna.setSprinting(true);
  }

  @Override
  public void tick() {
    Vec3 away = anna.position().subtract(creeper.position()).multiply(1, 0, 1).normalize();
    Vec3 refuge = creeper.position().add(away.scale(SAFE_DISTANCE + 2));
    anna.getNavigation().moveTo(refuge.x, refuge.y, refuge.z, 1);
  }

  @Override
  public void stop() {
    anna.setSprinting(false);
    anna.getNavigation().stop();
  }
}
