package aperioculos.benchmark;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.block.Blocks;

/** Mobs with their own AI, after players who roam among walls. It wants a flat world. */
final class Chase implements Load {
  private static final int WALL_SPACING = 16;
  private static final int WALL_LENGTH = 6;

  private final Ground ground;
  private final int width;
  private final List<Mob> mobs = new ArrayList<>();

  Chase(
      Ground ground, int width, int players, int mobCount, List<EntityType<? extends Mob>> types) {
    this.width = width;
    this.ground = ground;
    for (int x = -width / 2; x < width / 2; x += WALL_SPACING) {
      for (int z = -width / 2; z < width / 2; z += WALL_SPACING) {
        int east = ground.random.nextBoolean() ? WALL_LENGTH : 0;
        ground.middle.fill(x, 0, z, x + east, 2, z + WALL_LENGTH - east, Blocks.STONE);
      }
    }
    for (int i = 0; i < players; i++) {
      ground.addPlayer(ground.anywhereOutdoors(width));
    }
    for (int i = 0; i < mobCount; i++) {
      mobs.add(ground.addMob(types.get(i % types.size()), ground.anywhereOutdoors(width)));
    }
  }

  @Override
  public void beforeRound() {
    ground.feedPlayers();
  }

  @Override
  public void tickPlayers() {
    ground.roam(width);
  }

  @Override
  public String finish() {
    return mobs.stream().filter(mob -> mob.getTarget() != null).count() + " mobs chase a player";
  }
}
