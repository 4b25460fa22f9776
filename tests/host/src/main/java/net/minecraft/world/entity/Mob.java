package net.minecraft.world.entity;

import aperioculos.host.Srg;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.attributes.AttributeSupplier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.control.JumpControl;
import net.minecraft.world.entity.ai.control.LookControl;
import net.minecraft.world.entity.ai.control.MoveControl;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.entity.ai.navigation.PathNavigation;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.pathfinder.BlockPathTypes;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;

public abstract class Mob extends LivingEntity {
  @Srg("f_21345_")
  public final GoalSelector goalSelector = new GoalSelector();

  @Srg("f_21346_")
  public final GoalSelector targetSelector = new GoalSelector();

  private final PathNavigation navigation = createNavigation(level());
  private final MoveControl moveControl = new MoveControl(this);
  private final LookControl lookControl = new LookControl(this);
  private final JumpControl jumpControl = new JumpControl(this);
  private LivingEntity target;

  protected Mob(EntityType<?> type, Level level) {
    super(type, level);
  }

  @Srg("m_5448_")
  public LivingEntity getTarget() {
    return target;
  }

  @Srg("m_6710_")
  public void setTarget(LivingEntity target) {
    var change =
        new LivingChangeTargetEvent(
            this, target, LivingChangeTargetEvent.LivingTargetType.MOB_TARGET);
    if (!MinecraftForge.EVENT_BUS.post(change)) {
      this.target = change.getNewTarget();
    }
  }

  @Srg("m_21573_")
  public PathNavigation getNavigation() {
    return navigation;
  }

  @Srg("m_21566_")
  public MoveControl getMoveControl() {
    return moveControl;
  }

  @Srg("m_21563_")
  public LookControl getLookControl() {
    return lookControl;
  }

  @Srg("m_21569_")
  public JumpControl getJumpControl() {
    return jumpControl;
  }

  /** The host has no momentum to set. */
  @Srg("m_21570_")
  public void setXxa(float sideways) {}

  @Override
  public void tick() {
    super.tick();
    if (isAlive() && level() instanceof ServerLevel level) {
      think(level);
    }
  }

  /**
   * Goals start and stop only on every other tick. A mob has none until a test or a mod adds them.
   */
  @SuppressWarnings("unchecked")
  private void think(ServerLevel level) {
    if (tickCount <= 1 || (level.getServer().getTickCount() + getId()) % 2 == 0) {
      targetSelector.tick();
      goalSelector.tick();
    } else {
      targetSelector.tickRunningGoals(false);
      goalSelector.tickRunningGoals(false);
    }
    navigation.tick();
    ((Brain<Mob>) getBrain()).tick(level, this);
    customServerAiStep();
    moveControl.tick();
    lookControl.tick();
  }

  @Srg("m_21526_")
  public boolean isLeftHanded() {
    return false;
  }

  @Srg("m_21525_")
  public boolean isNoAi() {
    return false;
  }

  @Srg("m_8132_")
  public int getMaxHeadXRot() {
    return 40;
  }

  /** The host's mobs have no voices. */
  @Srg("m_8032_")
  public void playAmbientSound() {}

  /** The host's paths have no costs. */
  @Srg("m_21439_")
  public float getPathfindingMalus(BlockPathTypes ground) {
    return 0;
  }

  @Srg("m_21441_")
  public void setPathfindingMalus(BlockPathTypes ground, float malus) {}

  @Srg("m_21552_")
  public static AttributeSupplier.Builder createMobAttributes() {
    return new AttributeSupplier.Builder().add(Attributes.FOLLOW_RANGE, 16);
  }

  @Srg("m_8024_")
  protected void customServerAiStep() {}

  @Override
  public void addAdditionalSaveData(CompoundTag tag) {}

  @Override
  public void readAdditionalSaveData(CompoundTag tag) {}

  /** Never called: no mob of the host picks up loot. */
  @Srg("m_7243_")
  public boolean wantsToPickUp(ItemStack stack) {
    return true;
  }

  /** The host has no enchantments or knockback. */
  @Srg("m_7327_")
  public boolean doHurtTarget(Entity victim) {
    return victim.hurt(
        damageSources().mobAttack(this), (float) getAttributeValue(Attributes.ATTACK_DAMAGE));
  }

  @Srg("m_6037_")
  protected PathNavigation createNavigation(Level level) {
    return new PathNavigation(this, level) {};
  }

  @Srg("m_21564_")
  public void setZza(float forwards) {
    throw new UnsupportedOperationException("The host has no momentum");
  }

  /** The host has no leads. */
  @Srg("m_21523_")
  public boolean isLeashed() {
    return false;
  }

  /** Null, as for a mob that was added by code: nothing spawns in the host. */
  public final MobSpawnType getSpawnType() {
    return null;
  }
}
