package net.minecraft.world.entity;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.util.Mth;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.damagesource.CombatTracker;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.effect.MobEffect;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.AttributeMap;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.attributes.DefaultAttributes;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.HitResult;
import net.minecraftforge.common.ForgeHooks;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingDeathEvent;
import net.minecraftforge.event.entity.living.LivingHurtEvent;

public abstract class LivingEntity extends Entity {
  private static final int DEATH_TICKS = 20;
  private static final int SIGHT_LIMIT = 128;

  /** The game's look control writes this field directly, inside the entity's tick. */
  @Srg("f_20885_")
  public float yHeadRot;

  /** How often it has swung an arm. */
  @HostOnly public int swings;

  @Srg("f_20919_")
  public int deathTime;

  @Srg("f_20890_")
  protected boolean dead;

  private final AttributeMap attributes;
  private final Map<MobEffect, MobEffectInstance> effects = new HashMap<>();
  private final ItemStack[] equipment = new ItemStack[EquipmentSlot.values().length];
  private final Brain<?> brain = new Brain<>();
  private LivingEntity lastAttacker;
  private float health;
  private boolean effectsChanged;

  protected LivingEntity(EntityType<?> type, Level level) {
    super(type, level);
    attributes = new AttributeMap(DefaultAttributes.getSupplier(type));
    Arrays.fill(equipment, ItemStack.EMPTY);
    setHealth(getMaxHealth());
  }

  @Srg("m_6336_")
  public MobType getMobType() {
    return getType().species.mobType();
  }

  @Srg("m_203441_")
  public boolean canStandOnFluid(FluidState fluid) {
    return false;
  }

  @Override
  public float getYHeadRot() {
    return yHeadRot;
  }

  @Override
  public void setYHeadRot(float degrees) {
    yHeadRot = degrees;
  }

  @Override
  public float getViewYRot(float partialTick) {
    return yHeadRot;
  }

  @Srg("m_21204_")
  public AttributeMap getAttributes() {
    return attributes;
  }

  @Srg("m_21051_")
  public AttributeInstance getAttribute(Attribute attribute) {
    return attributes.getInstance(attribute);
  }

  @Srg("m_21133_")
  public double getAttributeValue(Attribute attribute) {
    return attributes.getValue(attribute);
  }

  @Override
  public void tick() {
    tickEffects();
    if (!isDeadOrDying()) {
      super.tick();
    } else if (++deathTime >= DEATH_TICKS) {
      remove(RemovalReason.KILLED);
    }
  }

  /** The invisible flag follows the effect only here, not when the effect comes or goes. */
  @Srg("m_21217_")
  protected void tickEffects() {
    if (!effects.isEmpty()) {
      for (MobEffectInstance effect : List.copyOf(effects.values())) {
        if (effect.expires()) {
          removeEffect(effect.getEffect());
        }
      }
    }
    if (effectsChanged) {
      effectsChanged = false;
      setInvisible(hasEffect(MobEffects.INVISIBILITY));
    }
  }

  @Srg("m_21220_")
  public Collection<MobEffectInstance> getActiveEffects() {
    return effects.values();
  }

  @Srg("m_21023_")
  public boolean hasEffect(MobEffect effect) {
    return effects.containsKey(effect);
  }

  @Srg("m_7292_")
  public final boolean addEffect(MobEffectInstance effect) {
    if (effects.put(effect.getEffect(), effect) == null) {
      onEffectAdded(effect, null);
    }
    return true;
  }

  @Srg("m_21195_")
  public boolean removeEffect(MobEffect effect) {
    MobEffectInstance removed = effects.remove(effect);
    if (removed != null) {
      onEffectRemoved(removed);
    }
    return removed != null;
  }

  /** Unlike {@link #removeEffect}, this reports each effect while the entity still has it. */
  @Srg("m_21219_")
  public boolean removeAllEffects() {
    boolean any = !effects.isEmpty();
    effects.values().forEach(this::onEffectRemoved);
    effects.clear();
    return any;
  }

  @Srg("m_142540_")
  protected void onEffectAdded(MobEffectInstance effect, Entity cause) {
    effectsChanged = true;
  }

  @Srg("m_7285_")
  protected void onEffectRemoved(MobEffectInstance effect) {
    effectsChanged = true;
  }

  @Override
  public boolean isCurrentlyGlowing() {
    return super.isCurrentlyGlowing() || hasEffect(MobEffects.GLOWING);
  }

  @Srg("m_6844_")
  public ItemStack getItemBySlot(EquipmentSlot slot) {
    return equipment[slot.ordinal()];
  }

  @Srg("m_8061_")
  public void setItemSlot(EquipmentSlot slot, ItemStack stack) {
    equipment[slot.ordinal()] = stack;
  }

  @Srg("m_6674_")
  public void swing(InteractionHand hand) {
    swings++;
  }

  @Srg("m_21205_")
  public ItemStack getMainHandItem() {
    return getItemBySlot(EquipmentSlot.MAINHAND);
  }

  @Srg("m_21206_")
  public ItemStack getOffhandItem() {
    return getItemBySlot(EquipmentSlot.OFFHAND);
  }

  @Srg("m_20998_")
  public float getSwimAmount(float partialTick) {
    return getPose() == Pose.SWIMMING ? 1 : 0;
  }

  @Srg("m_6168_")
  public Iterable<ItemStack> getArmorSlots() {
    return armor();
  }

  private List<ItemStack> armor() {
    return Arrays.asList(equipment).subList(EquipmentSlot.FEET.ordinal(), equipment.length);
  }

  @Srg("m_21223_")
  public float getHealth() {
    return health;
  }

  @Srg("m_21153_")
  public void setHealth(float health) {
    this.health = Mth.clamp(health, 0, getMaxHealth());
  }

  @Srg("m_21233_")
  public final float getMaxHealth() {
    return (float) getAttributeValue(Attributes.MAX_HEALTH);
  }

  @Srg("m_21224_")
  public boolean isDeadOrDying() {
    return health <= 0;
  }

  @Override
  public boolean isAlive() {
    return super.isAlive() && !isDeadOrDying();
  }

  @Srg("m_142065_")
  public boolean canBeSeenByAnyone() {
    return isAlive() && !isSpectator();
  }

  @Override
  public void kill() {
    hurt(new DamageSource(null, null), Float.MAX_VALUE);
  }

  @Override
  public boolean hurt(DamageSource source, float amount) {
    if (isDeadOrDying()) {
      return false;
    }
    var hurt = new LivingHurtEvent(this, source, amount);
    if (!MinecraftForge.EVENT_BUS.post(hurt) && hurt.getAmount() > 0) {
      setHealth(health - hurt.getAmount());
      gameEvent(GameEvent.ENTITY_DAMAGE);
    }
    if (source.getEntity() instanceof LivingEntity attacker) {
      lastAttacker = attacker;
    }
    if (isDeadOrDying()) {
      die(source);
    }
    return true;
  }

  @Srg("m_21188_")
  public LivingEntity getLastHurtByMob() {
    return lastAttacker;
  }

  @Srg("m_6274_")
  public Brain<?> getBrain() {
    return brain;
  }

  @Srg("m_142582_")
  public boolean hasLineOfSight(Entity other) {
    var ray =
        new ClipContext(
            getEyePosition(),
            other.getEyePosition(),
            ClipContext.Block.COLLIDER,
            ClipContext.Fluid.NONE,
            this);
    return other.level() == level()
        && !(ray.getFrom().distanceTo(ray.getTo()) > SIGHT_LIMIT)
        && level().clip(ray).getType() == HitResult.Type.MISS;
  }

  @Srg("m_20968_")
  public double getVisibilityPercent(Entity looker) {
    double share = isDiscrete() ? 0.8 : 1;
    if (isInvisible()) {
      share *=
          0.7 * Math.max(0.1f, armor().stream().filter(piece -> !piece.isEmpty()).count() / 4f);
    }
    if (looker != null && wearsHeadOf(looker)) {
      share *= 0.5;
    }
    return ForgeHooks.getEntityVisibilityMultiplier(this, looker, share);
  }

  private boolean wearsHeadOf(Entity looker) {
    ItemStack head = getItemBySlot(EquipmentSlot.HEAD);
    return !head.isEmpty()
        && head.getItem()
            .toString()
            .matches(EntityType.getKey(looker.getType()).getPath() + "_(head|skull)");
  }

  @Srg("m_142066_")
  public boolean canBeSeenAsEnemy() {
    return canBeSeenByAnyone() && !(this instanceof Player player && player.isCreative());
  }

  @Srg("m_6779_")
  public boolean canAttack(LivingEntity other) {
    return other.canBeSeenAsEnemy();
  }

  @Srg("m_6162_")
  public boolean isBaby() {
    return false;
  }

  @Srg("m_6040_")
  public boolean canBreatheUnderwater() {
    return getMobType() == MobType.UNDEAD;
  }

  /** The host does not keep it. */
  @Srg("m_21214_")
  public LivingEntity getLastHurtMob() {
    return null;
  }

  @Srg("m_7938_")
  public void take(Entity item, int count) {
    throw new UnsupportedOperationException("The host has no dropped items");
  }

  /** The host has no beds. */
  @Srg("m_5803_")
  public boolean isSleeping() {
    return false;
  }

  @Srg("m_147233_")
  public static EquipmentSlot getEquipmentSlotForItem(ItemStack stack) {
    return stack.getItem() instanceof ArmorItem armor
        ? armor.getEquipmentSlot()
        : EquipmentSlot.MAINHAND;
  }

  /** Never called: the dead drop nothing in the host. */
  @Srg("m_7472_")
  protected void dropCustomDeathLoot(DamageSource cause, int looting, boolean byPlayer) {}

  @Srg("m_5634_")
  public void heal(float amount) {
    if (health > 0) {
      setHealth(health + amount);
    }
  }

  @Srg("m_6667_")
  public void die(DamageSource cause) {
    dead = !MinecraftForge.EVENT_BUS.post(new LivingDeathEvent(this, cause));
    if (dead) {
      gameEvent(GameEvent.ENTITY_DIE);
    }
  }

  @Srg("m_21231_")
  public CombatTracker getCombatTracker() {
    throw new UnsupportedOperationException("The host has no death messages");
  }

  @Srg("m_21257_")
  public Optional<BlockPos> getSleepingPos() {
    return Optional.empty();
  }

  @Srg("m_21258_")
  public void clearSleepingPos() {}

  @Srg("m_5802_")
  public void startSleeping(BlockPos bed) {
    throw new UnsupportedOperationException("The host has no beds");
  }

  @Srg("m_5796_")
  public void stopSleeping() {
    throw new UnsupportedOperationException("The host has no beds");
  }

  @Srg("m_7910_")
  public void setSpeed(float speed) {
    throw new UnsupportedOperationException("The host has no momentum");
  }

  @Srg("m_6431_")
  protected float getStandingEyeHeight(Pose pose, EntityDimensions size) {
    return getEyeHeight(pose);
  }
}
