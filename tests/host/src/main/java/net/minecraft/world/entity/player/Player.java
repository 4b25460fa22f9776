package net.minecraft.world.entity.player;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.content.EntityCatalog;
import com.mojang.authlib.GameProfile;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

public abstract class Player extends LivingEntity {
  private final GameProfile profile;

  @HostOnly
  protected Player(Level level, GameProfile profile) {
    super(EntityCatalog.type("player"), level);
    this.profile = profile;
    setUUID(profile.getId());
  }

  @Override
  public Component getName() {
    return Component.literal(profile.getName());
  }

  @Srg("m_36316_")
  public GameProfile getGameProfile() {
    return profile;
  }

  @Srg("m_7500_")
  public abstract boolean isCreative();

  /** The head follows the body by a direct write to the field. */
  @Override
  public void tick() {
    super.tick();
    yHeadRot = getYRot();
  }

  @HostOnly
  @Override
  protected boolean emitsSteps() {
    return !isDiscrete();
  }

  @Override
  public EntityDimensions getDimensions(Pose pose) {
    return switch (pose) {
      case CROUCHING -> EntityDimensions.scalable(0.6f, 1.5f);
      case SWIMMING, FALL_FLYING, SPIN_ATTACK -> EntityDimensions.scalable(0.6f, 0.6f);
      default -> super.getDimensions(pose);
    };
  }

  @HostOnly
  @Override
  public float getEyeHeight(Pose pose) {
    return switch (pose) {
      case CROUCHING -> 1.27f;
      case SWIMMING, FALL_FLYING, SPIN_ATTACK -> 0.4f;
      default -> super.getEyeHeight(pose);
    };
  }

  public static final String PERSISTED_NBT_TAG = "PlayerPersisted";

  @Srg("m_6330_")
  public void playNotifySound(SoundEvent sound, SoundSource source, float volume, float pitch) {}

  @Srg("m_5661_")
  public void displayClientMessage(Component message, boolean onActionBar) {}

  @Srg("m_36130_")
  public static Optional<Vec3> findRespawnPositionAndUseSpawnBlock(
      ServerLevel level, BlockPos bed, float yaw, boolean forced, boolean keepCharge) {
    throw new UnsupportedOperationException("The host has no beds");
  }
}
