package net.minecraft.world.entity.ai.navigation;

import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;

/** Only a type to test for: nothing in the host climbs. */
public abstract class WallClimberNavigation extends PathNavigation {
  public WallClimberNavigation(Mob mob, Level level) {
    super(mob, level);
  }
}
