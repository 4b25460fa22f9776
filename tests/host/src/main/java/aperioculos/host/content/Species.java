package aperioculos.host.content;

import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.entity.MobType;

/** What sets one type of entity apart. {@code followRange} is NaN for all but mobs. */
public record Species(
    Kind kind,
    MobCategory category,
    EntityDimensions size,
    float eyeHeight,
    double followRange,
    MobType mobType) {
  /** The most specific of the host's entity classes that the game's class extends. */
  public enum Kind {
    THING,
    PROJECTILE,
    ARMOR_STAND,
    PLAYER,
    MOB,
    PATHFINDER_MOB,
    MONSTER;

    public boolean isLiving() {
      return compareTo(ARMOR_STAND) >= 0;
    }
  }
}
