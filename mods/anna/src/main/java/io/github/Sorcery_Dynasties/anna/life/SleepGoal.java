package io.github.Sorcery_Dynasties.anna.life;

import java.util.EnumSet;
import java.util.Set;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.core.GlobalPos;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.phys.Vec3;

/** Takes her to a bed at night, and gets her up at dawn. */
public final class SleepGoal extends Goal {
  private static final int DAY_TICKS = 24_000;

  /** The hours in which a player can sleep in clear weather. A dark storm is not night. */
  private static final int DUSK = 12_542;

  private static final int DAWN = 23_460;

  private static final int TICKS_PER_SEARCH = 100;
  private static final double BED_REACH = 2;

  private final Mob anna;
  @Nullable private BlockPos bed;
  private int nextSearchTick;

  public SleepGoal(Mob anna) {
    this.anna = anna;
    setFlags(EnumSet.of(Flag.MOVE, Flag.LOOK));
  }

  public boolean hasBed() {
    return bed != null;
  }

  @Override
  public boolean canUse() {
    if (anna.isSleeping()) {
      // She was saved asleep.
      bed = anna.getSleepingPos().orElseThrow();
    } else if (isBedtime() && anna.onGround() && anna.tickCount >= nextSearchTick) {
      nextSearchTick = anna.tickCount + TICKS_PER_SEARCH;
      bed = Beds.findFree(anna).orElse(null);
    }
    return hasBed();
  }

  @Override
  public void start() {
    if (!anna.isSleeping()) {
      anna.getNavigation().moveTo(anna.getNavigation().createPath(Set.of(bed), 1), 1);
    }
  }

  @Override
  public boolean canContinueToUse() {
    return hasBed() && isBedtime();
  }

  @Override
  public void tick() {
    if (bed == null) {
      return;
    }
    if (anna.isSleeping()) {
      if (!isAtBed()) {
        // She has been teleported, and waking would put her back beside the bed.
        Vec3 place = anna.position();
        anna.stopSleeping();
        anna.setPos(place);
        bed = null;
      }
    } else if (!Beds.isVacant(anna.level(), bed) || anna.getNavigation().getPath() == null) {
      // Someone has taken it, or she was woken, or she is stuck.
      bed = null;
    } else if (anna.getNavigation().isDone()) {
      lieDown();
    }
  }

  private void lieDown() {
    anna.getNavigation().stop();
    if (isAtBed()) {
      anna.startSleeping(bed);
      AnnaRegister.of(anna.getServer()).setBed(GlobalPos.of(anna.level().dimension(), bed));
    }
  }

  @Override
  public void stop() {
    if (anna.isSleeping()) {
      anna.stopSleeping();
    }
    anna.getNavigation().stop();
    bed = null;
    nextSearchTick = anna.tickCount + TICKS_PER_SEARCH;
  }

  private boolean isAtBed() {
    return Vec3.atCenterOf(bed).distanceTo(anna.position()) <= BED_REACH;
  }

  private boolean isBedtime() {
    long time = anna.level().getDayTime() % DAY_TICKS;
    return time >= DUSK
        && time < DAWN
        && BedBlock.canSetSpawn(anna.level())
        && !anna.isLeashed()
        && !anna.isPassenger();
  }
}
