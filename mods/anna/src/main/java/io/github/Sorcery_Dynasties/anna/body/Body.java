package io.github.Sorcery_Dynasties.anna.body;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.pathfinder.BlockPathTypes;

/** Chooses her posture in each tick, and lets her wounds heal. */
public final class Body {
  /** A quarter of her health, counted after armour. */
  private static final float HEAVY_HIT = 5;

  private static final int CROUCH_TICKS = 60;

  /** The rate of a player who has eaten. */
  private static final int TICKS_PER_HEALTH = 80;

  /** At the game's own cost she would rather stay on the bank than swim a river. */
  private static final float WATER_PATH_COST = 2;

  private static final float IMPASSABLE = -1;

  /** Any faster, and she flies over the ledge that she means to land on. */
  private static final float DESCENT_SPEED_FACTOR = 0.55f;

  private final Mob mob;
  private final Doors doors;
  private int crouchTicks;
  private int ticksSinceHurt;

  public Body(Mob mob) {
    this.mob = mob;
    doors = new Doors(mob);
    mob.setPathfindingMalus(BlockPathTypes.WATER, WATER_PATH_COST);
    mob.setPathfindingMalus(BlockPathTypes.WATER_BORDER, 0);
    mob.setPathfindingMalus(BlockPathTypes.DAMAGE_FIRE, IMPASSABLE);
    mob.setPathfindingMalus(BlockPathTypes.DANGER_POWDER_SNOW, IMPASSABLE);
  }

  /** Must come before the game's tick: a pose is not saved, and upright she may suffocate. */
  public void tick() {
    List<BlockPos> ahead = PathAhead.of(mob);
    doors.tick(ahead);
    if (!mob.isSleeping()) {
      choosePosture(ahead);
    }
    // Other mobs' sight and hearing go by this flag as well as by the pose.
    mob.setShiftKeyDown(mob.isCrouching());
    crouchTicks = Math.max(0, crouchTicks - 1);
    if (++ticksSinceHurt % TICKS_PER_HEALTH == 0) {
      mob.heal(1);
    }
  }

  public void onHurt(float healthLost) {
    ticksSinceHurt = 0;
    if (healthLost >= HEAVY_HIT) {
      crouchTicks = CROUCH_TICKS;
    }
  }

  public float speedFactor() {
    float inPosture = Posture.of(mob.getPose()).speedFactor;
    return PathAhead.isSteepDescent(mob) ? Math.min(inPosture, DESCENT_SPEED_FACTOR) : inPosture;
  }

  private void choosePosture(List<BlockPos> ahead) {
    var headroom = new Headroom(mob.level(), mob);
    Posture posture = headroom.here().orElse(Posture.of(mob.getPose()));
    for (int i = 1; i < ahead.size(); i++) {
      posture = posture.orLower(headroom.between(ahead.get(i - 1), ahead.get(i)).orElse(posture));
    }
    mob.setPose((crouchTicks > 0 ? posture.orLower(Posture.CROUCHING) : posture).pose);
  }
}
