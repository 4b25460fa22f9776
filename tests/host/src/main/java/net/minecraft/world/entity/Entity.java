package net.minecraft.world.entity;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.content.EntityNbt;
import aperioculos.host.world.EntityIndex;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.Mth;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.damagesource.DamageSources;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.scores.Team;
import net.minecraftforge.common.capabilities.CapabilityProvider;
import net.minecraftforge.common.util.ITeleporter;

public abstract class Entity extends CapabilityProvider<Entity> {
  private static final AtomicInteger LAST_ID = new AtomicInteger();
  private static final float STRIDES_PER_BLOCK = 0.6f;

  @Srg("f_19797_")
  public int tickCount;

  /** Null while the entity is in no level. */
  @HostOnly public EntityIndex.Place place;

  /** Runs in the entity's own tick, where its mind and physics would. */
  @HostOnly public Runnable behaviour = () -> {};

  private final EntityType<?> type;
  private final Set<String> tags = new HashSet<>();
  private Component customName;
  private Level level;
  private int id = LAST_ID.incrementAndGet();
  private UUID uuid = UUID.randomUUID();
  private Vec3 position = Vec3.ZERO;
  private BlockPos blockPosition = BlockPos.ZERO;
  private AABB box;
  private float yaw;
  private float pitch;
  private boolean sprinting;
  private Pose pose = Pose.STANDING;
  private float scale = 1;
  private EntityDimensions size;
  private float eyeHeight;
  private boolean invisible;
  private boolean glowingTag;
  private boolean shiftKeyDown;
  private boolean addedToWorld;
  private float strides;
  private int air = getMaxAirSupply();
  private Entity vehicle;
  private List<Entity> passengers = List.of();
  private RemovalReason removalReason;
  private CompoundTag persistentData = new CompoundTag();

  public Entity(EntityType<?> type, Level level) {
    super(Entity.class);
    this.type = type;
    this.level = level;
    size = type.species.size();
    eyeHeight = type.species.eyeHeight();
    setPos(0, 0, 0);
    gatherCapabilities();
  }

  @Srg("m_6095_")
  public EntityType<?> getType() {
    return type;
  }

  @Srg("m_9236_")
  public Level level() {
    return level;
  }

  @Srg("m_284535_")
  protected void setLevel(Level level) {
    this.level = level;
  }

  @Srg("m_20194_")
  public MinecraftServer getServer() {
    return level.getServer();
  }

  @Srg("m_19879_")
  public int getId() {
    return id;
  }

  @Srg("m_20234_")
  public void setId(int id) {
    this.id = id;
  }

  @Srg("m_20148_")
  public UUID getUUID() {
    return uuid;
  }

  @Srg("m_20084_")
  public void setUUID(UUID uuid) {
    this.uuid = uuid;
  }

  @Srg("m_7755_")
  public Component getName() {
    return hasCustomName() ? customName : Component.literal(EntityType.getKey(getType()).getPath());
  }

  @Srg("m_8077_")
  public boolean hasCustomName() {
    return customName != null;
  }

  @Srg("m_6593_")
  public void setCustomName(Component name) {
    customName = name;
  }

  @Srg("m_19880_")
  public Set<String> getTags() {
    return tags;
  }

  @Srg("m_20049_")
  public boolean addTag(String tag) {
    return tags.add(tag);
  }

  @Srg("m_20137_")
  public boolean removeTag(String tag) {
    return tags.remove(tag);
  }

  public CompoundTag getPersistentData() {
    return persistentData;
  }

  @Srg("m_20182_")
  public Vec3 position() {
    return position;
  }

  @Srg("m_20183_")
  public BlockPos blockPosition() {
    return blockPosition;
  }

  @Srg("m_20185_")
  public final double getX() {
    return position.x;
  }

  @Srg("m_20186_")
  public final double getY() {
    return position.y;
  }

  @Srg("m_20189_")
  public final double getZ() {
    return position.z;
  }

  @Srg("m_146903_")
  public final int getBlockX() {
    return blockPosition.getX();
  }

  @Srg("m_146904_")
  public final int getBlockY() {
    return blockPosition.getY();
  }

  @Srg("m_146907_")
  public final int getBlockZ() {
    return blockPosition.getZ();
  }

  @Srg("m_20280_")
  public double distanceToSqr(Entity other) {
    return distanceToSqr(other.position);
  }

  @Srg("m_20238_")
  public double distanceToSqr(Vec3 point) {
    return position.distanceToSqr(point);
  }

  /** Every change of position passes through here. The box is not moved. */
  @Srg("m_20343_")
  public final void setPosRaw(double x, double y, double z) {
    if (x != position.x || y != position.y || z != position.z) {
      position = new Vec3(x, y, z);
      blockPosition = BlockPos.containing(x, y, z);
      if (place != null) {
        place.moved();
      }
    }
  }

  @Srg("m_6034_")
  public void setPos(double x, double y, double z) {
    setPosRaw(x, y, z);
    setBoundingBox(size.makeBoundingBox(position));
  }

  @Srg("m_146884_")
  public final void setPos(Vec3 feet) {
    setPos(feet.x, feet.y, feet.z);
  }

  @Srg("m_7678_")
  public void moveTo(double x, double y, double z, float newYaw, float newPitch) {
    setPos(x, y, z);
    setYRot(newYaw);
    setXRot(newPitch);
  }

  @Srg("m_6021_")
  public void teleportTo(double x, double y, double z) {
    setPos(x, y, z);
    passengers.forEach(this::positionRider);
  }

  /** Passes through blocks, with a step on the block below for each stride. */
  @Srg("m_6478_")
  public void move(MoverType mover, Vec3 by) {
    setPos(position.add(by));
    if (isPassenger() || !emitsSteps()) {
      return;
    }
    int before = (int) strides;
    strides += (float) by.horizontalDistance() * STRIDES_PER_BLOCK;
    if ((int) strides > before) {
      BlockState floor = level.getBlockState(BlockPos.containing(getX(), getY() - 0.2, getZ()));
      if (!floor.isAir()) {
        level.gameEvent(GameEvent.STEP, position, GameEvent.Context.of(this, floor));
      }
    }
  }

  @HostOnly
  protected boolean emitsSteps() {
    return true;
  }

  @Srg("m_20191_")
  public final AABB getBoundingBox() {
    return box;
  }

  @Srg("m_20011_")
  public final void setBoundingBox(AABB box) {
    this.box = box;
  }

  @Srg("m_20205_")
  public final float getBbWidth() {
    return size.width;
  }

  @Srg("m_20206_")
  public final float getBbHeight() {
    return size.height;
  }

  @Srg("m_20192_")
  public final float getEyeHeight() {
    return eyeHeight;
  }

  @Srg("m_20188_")
  public double getEyeY() {
    return position.y + eyeHeight;
  }

  @Srg("m_146892_")
  public final Vec3 getEyePosition() {
    return new Vec3(position.x, getEyeY(), position.z);
  }

  @Srg("m_20089_")
  public Pose getPose() {
    return pose;
  }

  @Srg("m_20124_")
  public void setPose(Pose pose) {
    this.pose = pose;
    refreshDimensions();
  }

  /** Resizes the entity, as a baby or a scaling mod would. */
  @HostOnly
  public void setScale(float scale) {
    this.scale = scale;
    refreshDimensions();
  }

  @Srg("m_6972_")
  public EntityDimensions getDimensions(Pose inPose) {
    return type.species.size();
  }

  @Srg("m_20236_")
  public float getEyeHeight(Pose inPose) {
    return type.species.eyeHeight();
  }

  @Srg("m_6210_")
  public void refreshDimensions() {
    EntityDimensions unscaled = getDimensions(pose);
    size = EntityDimensions.scalable(unscaled.width * scale, unscaled.height * scale);
    eyeHeight = getEyeHeight(pose) * scale;
    setPos(position);
  }

  @Srg("m_146908_")
  public float getYRot() {
    return yaw;
  }

  @Srg("m_146922_")
  public void setYRot(float degrees) {
    yaw = Float.isFinite(degrees) ? degrees : yaw;
  }

  @Srg("m_146909_")
  public float getXRot() {
    return pitch;
  }

  @Srg("m_146926_")
  public void setXRot(float degrees) {
    pitch = Float.isFinite(degrees) ? degrees : pitch;
  }

  @Srg("m_6080_")
  public float getYHeadRot() {
    return 0;
  }

  @Srg("m_5616_")
  public void setYHeadRot(float degrees) {}

  @Srg("m_5618_")
  public void setYBodyRot(float degrees) {}

  @Srg("m_5675_")
  public float getViewYRot(float partialTick) {
    return yaw;
  }

  @Srg("m_20252_")
  public final Vec3 getViewVector(float partialTick) {
    return calculateViewVector(pitch, getViewYRot(partialTick));
  }

  @Srg("m_20154_")
  public Vec3 getLookAngle() {
    return calculateViewVector(pitch, yaw);
  }

  @Srg("m_20171_")
  protected final Vec3 calculateViewVector(float pitchDegrees, float yawDegrees) {
    float perDegree = (float) Math.PI / 180;
    float flat = Mth.cos(pitchDegrees * perDegree);
    return new Vec3(
        Mth.sin(-yawDegrees * perDegree) * flat,
        -Mth.sin(pitchDegrees * perDegree),
        Mth.cos(-yawDegrees * perDegree) * flat);
  }

  @Srg("m_20145_")
  public boolean isInvisible() {
    return invisible;
  }

  @Srg("m_6842_")
  public void setInvisible(boolean invisible) {
    this.invisible = invisible;
  }

  @Srg("m_146915_")
  public final void setGlowingTag(boolean glowing) {
    glowingTag = glowing;
  }

  @Srg("m_142038_")
  public boolean isCurrentlyGlowing() {
    return glowingTag;
  }

  @Srg("m_20260_")
  public void setShiftKeyDown(boolean down) {
    shiftKeyDown = down;
  }

  @Srg("m_6144_")
  public boolean isShiftKeyDown() {
    return shiftKeyDown;
  }

  @Srg("m_20161_")
  public boolean isSteppingCarefully() {
    return shiftKeyDown;
  }

  @Srg("m_20163_")
  public boolean isDiscrete() {
    return shiftKeyDown;
  }

  @Srg("m_20164_")
  public boolean isDescending() {
    return shiftKeyDown;
  }

  @Srg("m_20142_")
  public boolean isSprinting() {
    return sprinting;
  }

  @Srg("m_6858_")
  public void setSprinting(boolean sprinting) {
    this.sprinting = sprinting;
  }

  /** Nothing burns in the host. */
  @Srg("m_6060_")
  public boolean isOnFire() {
    return false;
  }

  /** The host has no scoreboard. */
  @Srg("m_5647_")
  public Team getTeam() {
    return null;
  }

  /** Under its middle, as the host knows no supporting block. */
  @Srg("m_20097_")
  public BlockPos getOnPos() {
    return BlockPos.containing(getX(), getY() - 1e-5, getZ());
  }

  @Srg("m_6047_")
  public boolean isCrouching() {
    return pose == Pose.CROUCHING;
  }

  @Srg("m_5833_")
  public boolean isSpectator() {
    return false;
  }

  @Srg("m_213854_")
  public boolean dampensVibrations() {
    return false;
  }

  @Srg("m_146850_")
  public void gameEvent(GameEvent event) {
    gameEvent(event, this);
  }

  @Srg("m_146852_")
  public void gameEvent(GameEvent event, Entity cause) {
    level.gameEvent(cause, event, position);
  }

  @Srg("m_5842_")
  public boolean isUnderWater() {
    return level.getFluidState(BlockPos.containing(getEyePosition())) == FluidState.WATER;
  }

  @Srg("m_6062_")
  public int getMaxAirSupply() {
    return 300;
  }

  @Srg("m_20146_")
  public int getAirSupply() {
    return air;
  }

  /** Nothing in the host uses air up. */
  @Srg("m_20301_")
  public void setAirSupply(int ticks) {
    air = ticks;
  }

  @Srg("m_269291_")
  public DamageSources damageSources() {
    return new DamageSources();
  }

  @Srg("m_6469_")
  public boolean hurt(DamageSource source, float amount) {
    return false;
  }

  @Srg("m_8119_")
  public void tick() {
    behaviour.run();
  }

  @Srg("m_6083_")
  public void rideTick() {
    tick();
    if (vehicle != null) {
      vehicle.positionRider(this);
    }
  }

  @Srg("m_20202_")
  public Entity getVehicle() {
    return vehicle;
  }

  @Srg("m_20201_")
  public Entity getRootVehicle() {
    return vehicle == null ? this : vehicle.getRootVehicle();
  }

  @Srg("m_20197_")
  public final List<Entity> getPassengers() {
    return passengers;
  }

  @Srg("m_146897_")
  public Iterable<Entity> getIndirectPassengers() {
    return passengers.stream().flatMap(Entity::getSelfAndPassengers).toList();
  }

  @Srg("m_20199_")
  public Stream<Entity> getSelfAndPassengers() {
    return Stream.concat(
        Stream.of(this), passengers.stream().flatMap(Entity::getSelfAndPassengers));
  }

  @Srg("m_20159_")
  public boolean isPassenger() {
    return vehicle != null;
  }

  @Srg("m_20160_")
  public boolean isVehicle() {
    return !passengers.isEmpty();
  }

  @Srg("m_7332_")
  public final void positionRider(Entity rider) {
    rider.setPos(getX(), getY() + size.height * 0.75, getZ());
  }

  /** The rider knows its vehicle, or has forgotten it, before the vehicle is told. */
  @Srg("m_20329_")
  public boolean startRiding(Entity mount) {
    stopRiding();
    vehicle = mount;
    mount.addPassenger(this);
    return true;
  }

  @Srg("m_8127_")
  public void stopRiding() {
    Entity mount = vehicle;
    vehicle = null;
    if (mount != null) {
      mount.removePassenger(this);
    }
  }

  @Srg("m_20348_")
  protected void addPassenger(Entity rider) {
    passengers = Stream.concat(passengers.stream(), Stream.of(rider)).toList();
    gameEvent(GameEvent.ENTITY_MOUNT, rider);
  }

  @Srg("m_20351_")
  protected void removePassenger(Entity rider) {
    passengers = passengers.stream().filter(other -> other != rider).toList();
    gameEvent(GameEvent.ENTITY_DISMOUNT, rider);
  }

  @Srg("m_6084_")
  public boolean isAlive() {
    return !isRemoved();
  }

  @Srg("m_213877_")
  public final boolean isRemoved() {
    return removalReason != null;
  }

  @Srg("m_146911_")
  public RemovalReason getRemovalReason() {
    return removalReason;
  }

  public final boolean isAddedToWorld() {
    return addedToWorld;
  }

  public void onAddedToWorld() {
    addedToWorld = true;
  }

  public void onRemovedFromWorld() {
    addedToWorld = false;
  }

  @Srg("m_146870_")
  public final void discard() {
    remove(RemovalReason.DISCARDED);
  }

  @Srg("m_6074_")
  public void kill() {
    remove(RemovalReason.KILLED);
  }

  @Srg("m_142687_")
  public void remove(RemovalReason reason) {
    setRemoved(reason);
    invalidateCaps();
  }

  @Srg("m_142467_")
  public final void setRemoved(RemovalReason reason) {
    removalReason = isRemoved() ? removalReason : reason;
    stopRiding();
    passengers.forEach(Entity::stopRiding);
    if (place != null) {
      place.removed();
    }
  }

  public void revive() {
    removalReason = null;
    reviveCaps();
  }

  /** Returns the copy that arrives, at the same coordinates: it has a new id and the old UUID. */
  @Srg("m_5489_")
  public Entity changeDimension(ServerLevel destination) {
    Entity copy = type.create(destination);
    copy.load(saveWithoutId(new CompoundTag()));
    destination.addFreshEntity(copy);
    setRemoved(RemovalReason.CHANGED_DIMENSION);
    return copy;
  }

  @Srg("m_20310_")
  public boolean hasPermissions(int level) {
    return getPermissionLevel() >= level;
  }

  @Srg("m_8088_")
  protected int getPermissionLevel() {
    return 0;
  }

  /** False for what is not saved with its chunk. */
  @Srg("m_20223_")
  public boolean save(CompoundTag tag) {
    if (isRemoved() || this instanceof Player) {
      return false;
    }
    tag.putString("id", EntityType.getKey(type).toString());
    saveWithoutId(tag);
    return true;
  }

  @Srg("m_20240_")
  public CompoundTag saveWithoutId(CompoundTag tag) {
    EntityNbt.write(this, tag);
    addAdditionalSaveData(tag);
    tag.put("ForgeData", persistentData.copy());
    CompoundTag capabilities = serializeCaps();
    if (capabilities != null) {
      tag.put("ForgeCaps", capabilities);
    }
    return tag;
  }

  @Srg("m_20258_")
  public void load(CompoundTag tag) {
    EntityNbt.read(this, tag);
    persistentData = tag.getCompound("ForgeData");
    deserializeCaps(tag.getCompound("ForgeCaps"));
    readAdditionalSaveData(tag);
  }

  @Srg("m_7380_")
  protected void addAdditionalSaveData(CompoundTag tag) {}

  @Srg("m_7378_")
  protected void readAdditionalSaveData(CompoundTag tag) {}

  @Override
  public boolean equals(Object other) {
    return other instanceof Entity entity && entity.id == id;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return EntityType.getKey(type).getPath() + "#" + id;
  }

  public enum RemovalReason {
    KILLED,
    DISCARDED,
    UNLOADED_TO_CHUNK,
    UNLOADED_WITH_PLAYER,
    CHANGED_DIMENSION;

    @Srg("m_146965_")
    public boolean shouldDestroy() {
      return this == KILLED || this == DISCARDED;
    }

    @Srg("m_146966_")
    public boolean shouldSave() {
      return this == UNLOADED_TO_CHUNK;
    }
  }

  /** Nothing in the host jumps or falls. */
  @Srg("m_20096_")
  public boolean onGround() {
    return true;
  }

  @Srg("m_183634_")
  public void resetFallDistance() {}

  @Srg("m_20184_")
  public Vec3 getDeltaMovement() {
    return Vec3.ZERO;
  }

  @Srg("m_20334_")
  public void setDeltaMovement(double x, double y, double z) {}

  @Srg("m_20069_")
  public boolean isInWater() {
    return level.getBlockState(blockPosition()).facts().name().startsWith("minecraft:water");
  }

  /** Nothing burns in the host, and nothing is proof against it. */
  @Srg("m_5825_")
  public boolean fireImmune() {
    return false;
  }

  /** The host has no teams. */
  @Srg("m_7307_")
  public boolean isAlliedTo(Entity other) {
    return false;
  }

  @Srg("m_213856_")
  public float getLightLevelDependentMagicValue() {
    float light =
        level.getRawBrightness(BlockPos.containing(getEyePosition()), level.getSkyDarken()) / 15F;
    return light / (4 - 3 * light);
  }

  @Srg("m_5552_")
  public ItemEntity spawnAtLocation(ItemStack stack, float height) {
    throw new UnsupportedOperationException("The host has no dropped items");
  }

  @Srg("m_20256_")
  public void setDeltaMovement(Vec3 velocity) {
    throw new UnsupportedOperationException("The host has no momentum");
  }

  @Srg("m_20270_")
  public float distanceTo(Entity other) {
    return (float) position.distanceTo(other.position);
  }

  @Srg("m_6094_")
  public boolean isPushable() {
    return false;
  }

  @Srg("m_142319_")
  protected MovementEmission getMovementEmission() {
    throw new UnsupportedOperationException("The host has no sounds of movement but steps");
  }

  public Entity changeDimension(ServerLevel destination, ITeleporter teleporter) {
    throw new UnsupportedOperationException("The host has no portals");
  }

  @Srg("m_20361_")
  public void restoreFrom(Entity original) {
    throw new UnsupportedOperationException("The host has no portals");
  }

  @Srg("m_6052_")
  public boolean shouldShowName() {
    return false;
  }

  @Srg("m_19983_")
  public ItemEntity spawnAtLocation(ItemStack stack) {
    return spawnAtLocation(stack, 0);
  }

  /** Nothing despawns in the host. */
  @Srg("m_6043_")
  public void checkDespawn() {}

  public enum MovementEmission {
    NONE,
    ALL
  }
}
