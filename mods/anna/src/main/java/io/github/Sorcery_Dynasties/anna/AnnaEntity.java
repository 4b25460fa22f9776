package io.github.Sorcery_Dynasties.anna;

import io.github.Sorcery_Dynasties.anna.belongings.Belongings;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.ai.attributes.AttributeSupplier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

/** The entity {@code aol:anna}. It only passes the game's calls on to her parts. */
public final class AnnaEntity extends PathfinderMob {
  private final Belongings belongings = new Belongings(this);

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

  public Belongings belongings() {
    return belongings;
  }

  @Override
  protected void customServerAiStep() {
    belongings.tick();
  }

  @Override
  public void addAdditionalSaveData(CompoundTag tag) {
    super.addAdditionalSaveData(tag);
    belongings.save(tag);
  }

  @Override
  public void readAdditionalSaveData(CompoundTag tag) {
    super.readAdditionalSaveData(tag);
    belongings.load(tag);
  }

  /**
   * The game's own looting, which a command can switch on, may destroy the gear that it replaces.
   */
  @Override
  public boolean wantsToPickUp(ItemStack stack) {
    return false;
  }

  /** Here the game would drop her gear by chance, and damaged. */
  @Override
  protected void dropCustomDeathLoot(DamageSource cause, int looting, boolean byPlayer) {}

  @Override
  protected void dropEquipment() {
    belongings.dropAll();
  }
}
