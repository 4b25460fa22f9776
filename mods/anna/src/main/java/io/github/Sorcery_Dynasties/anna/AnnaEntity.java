package io.github.Sorcery_Dynasties.anna;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.ai.attributes.AttributeSupplier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.Level;

/** The entity {@code aol:anna}. It only passes the game's calls on to her parts. */
public final class AnnaEntity extends PathfinderMob {
  AnnaEntity(EntityType<AnnaEntity> type, Level level) {
    super(type, level);
  }

  /** A player's health and fist. */
  static AttributeSupplier attributes() {
    return createMobAttributes()
        .add(Attributes.MAX_HEALTH, 20)
        .add(Attributes.ATTACK_DAMAGE, 1)
        .add(Attributes.MOVEMENT_SPEED, 0.3)
        .add(Attributes.FOLLOW_RANGE, 48)
        .build();
  }

  public Activity activity() {
    return Activity.IDLE;
  }

  @Override
  public boolean removeWhenFarAway(double distanceSquared) {
    return false;
  }
}
