package aperioculos.benchmark;

import java.util.stream.Stream;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/** The script only calls {@code hasLineOfSight}, for pairs of mobs that stand on the surface. */
final class Lines implements Load {
  static final int CALLS_PER_TICK = 2000;

  private static final int MOBS = 200;
  private static final int WIDTH = 160;
  private static final double SHORTEST = 4;
  private static final double LONGEST = 48;

  private final Ground ground;
  private final Mob[] mobs;
  private final Mob[] observers = new Mob[CALLS_PER_TICK];
  private final Mob[] targets = new Mob[CALLS_PER_TICK];
  private int clearInThisRound;

  Lines(Ground ground) {
    this.ground = ground;
    mobs =
        Stream.generate(() -> EntityType.HUSK.create(ground.level)).limit(MOBS).toArray(Mob[]::new);
  }

  @Override
  public void beforeRound() {
    for (Mob mob : mobs) {
      Vec3 block = ground.anywhere(WIDTH);
      mob.setPos(
          block.add(ground.random.nextDouble(-0.5, 0.5), 0, ground.random.nextDouble(-0.5, 0.5)));
    }
    for (int i = 0; i < CALLS_PER_TICK; i++) {
      double length;
      do {
        observers[i] = mobs[ground.random.nextInt(MOBS)];
        targets[i] = mobs[ground.random.nextInt(MOBS)];
        length = observers[i].distanceTo(targets[i]);
      } while (length < SHORTEST || length > LONGEST);
    }
    clearInThisRound = countClear();
  }

  @Override
  public void act() {
    int clear = countClear();
    if (clear != clearInThisRound) {
      throw new IllegalStateException(clear + " lines are clear, not " + clearInThisRound);
    }
  }

  private int countClear() {
    int clear = 0;
    for (int i = 0; i < CALLS_PER_TICK; i++) {
      clear += observers[i].hasLineOfSight(targets[i]) ? 1 : 0;
    }
    return clear;
  }

  @Override
  public String finish() {
    return clearInThisRound + " of " + CALLS_PER_TICK + " lines a tick are clear";
  }
}
