package aperioculos.benchmark;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;

/** Husks with their own AI, after players who roam among walls. It wants a flat world. */
final class Chase implements Load {
  private static final int MOBS = 200;
  private static final int PLAYERS = 10;
  private static final int WIDTH = 80;
  private static final int WALL_SPACING = 16;
  private static final int WALL_LENGTH = 6;

  private final Ground ground;
  private final List<Mob> mobs = new ArrayList<>();

  Chase(Ground ground) {
    this.ground = ground;
    for (int x = -WIDTH / 2; x < WIDTH / 2; x += WALL_SPACING) {
      for (int z = -WIDTH / 2; z < WIDTH / 2; z += WALL_SPACING) {
        int east = ground.random.nextBoolean() ? WALL_LENGTH : 0;
        ground.middle.fill(x, 0, z, x + east, 2, z + WALL_LENGTH - east, Blocks.STONE);
      }
    }
    for (int i = 0; i < PLAYERS; i++) {
      ground.addPlayer(ground.anywhereOutdoors(WIDTH));
    }
    for (int i = 0; i < MOBS; i++) {
      mobs.add(ground.addMob(EntityType.HUSK, ground.anywhereOutdoors(WIDTH)));
    }
  }

  @Override
  public void beforeRound() {
    ground.feedPlayers();
  }

  @Override
  public void tickPlayers() {
    ground.roam(WIDTH);
  }

  @Override
  public String finish() {
    return mobs.stream().filter(mob -> mob.getTarget() != null).count() + " mobs chase a player";
  }
}
