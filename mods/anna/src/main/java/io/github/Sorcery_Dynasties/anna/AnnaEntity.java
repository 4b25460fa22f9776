package io.github.Sorcery_Dynasties.anna;

import io.github.Sorcery_Dynasties.anna.belongings.Belongings;
import io.github.Sorcery_Dynasties.anna.body.Body;
import io.github.Sorcery_Dynasties.anna.body.GapNavigation;
import io.github.Sorcery_Dynasties.anna.body.Posture;
import io.github.Sorcery_Dynasties.anna.companion.Companion;
import io.github.Sorcery_Dynasties.anna.life.Life;
import javax.annotation.Nullable;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.ai.attributes.AttributeSupplier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.navigation.PathNavigation;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraftforge.common.util.ITeleporter;

/** The entity {@code aol:anna}. It only passes the game's calls on to her parts. */
public final class AnnaEntity extends PathfinderMob {
  private final Belongings belongings = new Belongings(this);
  private final Body body = new Body(this);
  private final Companion companion = new Companion(this);
  private final Life life = new Life(this);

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
    return companion.activity();
  }

  public Belongings belongings() {
    return belongings;
  }

  public Companion companion() {
    return companion;
  }

  public Life life() {
    return life;
  }

  @Override
  public void tick() {
    if (!level().isClientSide() && isAlive()) {
      life.tick();
      if (!isNoAi()) {
        companion.tick();
        body.tick();
      }
    }
    super.tick();
  }

  @Override
  protected void customServerAiStep() {
    belongings.tick();
  }

  @Override
  public void addAdditionalSaveData(CompoundTag tag) {
    super.addAdditionalSaveData(tag);
    belongings.save(tag);
    life.save(tag);
  }

  @Override
  public void readAdditionalSaveData(CompoundTag tag) {
    super.readAdditionalSaveData(tag);
    belongings.load(tag);
    life.load(tag);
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
  public boolean hurt(DamageSource source, float amount) {
    float before = getHealth();
    boolean isHurt = super.hurt(source, amount);
    if (isHurt) {
      body.onHurt(before - getHealth());
    }
    return isHurt;
  }

  @Override
  public void die(DamageSource cause) {
    // Dying clears the record of her wounds, and another mod may prevent it.
    Component message = getCombatTracker().getDeathMessage();
    boolean wasDead = dead;
    super.die(cause);
    if (dead && !wasDead && !level().isClientSide()) {
      // Not as loot, which other mods cancel and multiply.
      belongings.dropAll();
      life.onDeath(message);
    }
  }

  @Nullable
  @Override
  public Entity changeDimension(ServerLevel destination, ITeleporter teleporter) {
    return life.changeDimension(() -> super.changeDimension(destination, teleporter));
  }

  /** Asleep, her copy in another dimension would jump to the coordinates of her bed. */
  @Override
  public void restoreFrom(Entity original) {
    super.restoreFrom(original);
    clearSleepingPos();
    setPose(Pose.STANDING);
  }

  @Override
  public boolean shouldShowName() {
    return true;
  }

  /** She never despawns. */
  @Override
  public void checkDespawn() {}

  @Override
  protected PathNavigation createNavigation(Level level) {
    return new GapNavigation(this, level);
  }

  @Override
  public EntityDimensions getDimensions(Pose pose) {
    return pose == Pose.SLEEPING ? super.getDimensions(pose) : Posture.of(pose).size;
  }

  @Override
  protected float getStandingEyeHeight(Pose pose, EntityDimensions size) {
    return Posture.of(pose).eyeHeight;
  }

  @Override
  public void setSpeed(float speed) {
    super.setSpeed(speed * body.speedFactor());
    if (isInWater() && speed > 0) {
      // In water only this counts, and a mob's share of it would leave her far behind a player.
      setZza(1);
    }
  }

  /** Like a player, she makes no sound when she creeps. */
  @Override
  protected MovementEmission getMovementEmission() {
    return onGround() && isDiscrete() ? MovementEmission.NONE : MovementEmission.ALL;
  }

  @Override
  public boolean isPushable() {
    return super.isPushable() && !isSleeping();
  }
}
