package io.github.Sorcery_Dynasties.anna.companion;

import io.github.Sorcery_Dynasties.anna.Content;
import io.github.Sorcery_Dynasties.anna.guard.Guards;
import io.github.Sorcery_Dynasties.anna.guard.TargetRules;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.OwnableEntity;
import net.minecraft.world.entity.monster.piglin.Piglin;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.Vec3;

/**
 * Whom Anna fights. Unlike a tagged guard she stays with her player, and starts no needless fight.
 */
final class Enemies implements TargetRules {
  private static final ResourceLocation PLAYER_ATTACKED =
      new ResourceLocation(Content.NAMESPACE, "player_attacked");

  /** From her player, or from herself if he is further off than {@link #PURSUIT_RANGE}. */
  private static final double ATTACK_RANGE = 16;

  private static final double PURSUIT_RANGE = 32;

  /** A ravager's. The warden and the bosses have more. */
  private static final float MOST_HEALTH_TO_TAKE_ON = 100;

  private static final int PATIENCE_TICKS = 300;
  private static final int IGNORE_TICKS = 1200;
  private static final int TICKS_PER_ALARM = 10;

  private final Mob anna;
  private final Supplier<Optional<Player>> player;
  private final Grudges grudges;
  private final Map<UUID, Integer> ignoredUntil = new HashMap<>();
  @Nullable private LivingEntity engaged;
  private int ticksOutOfReach;

  Enemies(Mob anna, Supplier<Optional<Player>> player, Grudges grudges) {
    this.anna = anna;
    this.player = player;
    this.grudges = grudges;
  }

  /** She learns of whoever hurts her player, even behind her back. */
  void tick() {
    ignoredUntil.values().removeIf(tick -> tick < anna.tickCount);
    if (anna.tickCount % TICKS_PER_ALARM == 0) {
      playersAttacker()
          .ifPresent(attacker -> AperiOculosAPI.reportStimulus(anna, attacker, PLAYER_ATTACKED, 1));
    }
  }

  /** She gives up on what she cannot get at, such as a zombie behind glass. */
  void onEngaged(LivingEntity entity, boolean inReach) {
    ticksOutOfReach = inReach || entity != engaged ? 0 : ticksOutOfReach + 1;
    engaged = entity;
    if (ticksOutOfReach > PATIENCE_TICKS) {
      ignoredUntil.put(entity.getUUID(), anna.tickCount + IGNORE_TICKS);
    }
  }

  void onDisengaged() {
    engaged = null;
  }

  void onHitBy(UUID attacker) {
    ignoredUntil.remove(attacker);
  }

  @Override
  public boolean isHostile(LivingEntity entity, KnownTarget known) {
    if (ignoredUntil.containsKey(entity.getUUID()) || isPet(entity)) {
      return false;
    }
    if (entity instanceof Player other) {
      return isHostilePlayer(other) && isWithin(PURSUIT_RANGE, known);
    }
    if (entity == engaged || isAggressor(entity, known)) {
      return isWithin(PURSUIT_RANGE, known);
    }
    return (isDangerous(entity) || entity.getTags().contains(HOSTILE_TAG))
        && isWithin(ATTACK_RANGE, known);
  }

  boolean isHostilePlayer(Player other) {
    return !other.isCreative()
        && (grudges.isHeldAgainst(other)
            || other.getTags().contains(HOSTILE_TAG)
            || playersAttacker().orElse(null) == other);
  }

  @Override
  public boolean pursuesUnseen(LivingEntity entity, KnownTarget known) {
    return entity == engaged || isAggressor(entity, known);
  }

  @Override
  public boolean mayBlame(LivingEntity entity) {
    return false;
  }

  private boolean isAggressor(LivingEntity entity, KnownTarget known) {
    return known.isAttacker()
        || playersAttacker().orElse(null) == entity
        || entity instanceof Mob mob
            && mob.getTarget() != null
            && mob.getTarget() == nearPlayer().orElse(null);
  }

  private static boolean isDangerous(LivingEntity entity) {
    return entity.getType().getCategory() == MobCategory.MONSTER
        && !(entity instanceof NeutralMob || entity instanceof Piglin)
        && !Guards.isGuard(entity)
        && entity.getMaxHealth() <= MOST_HEALTH_TO_TAKE_ON;
  }

  /** She comes back from the dead, and a player's wolf does not. */
  private static boolean isPet(LivingEntity entity) {
    return entity instanceof OwnableEntity pet && pet.getOwnerUUID() != null;
  }

  private boolean isWithin(double range, KnownTarget known) {
    Vec3 centre = nearPlayer().map(Player::position).orElse(anna.position());
    return centre.distanceTo(known.getLastKnownPosition()) <= range;
  }

  private Optional<LivingEntity> playersAttacker() {
    return nearPlayer()
        .map(near -> near.getLastHurtByMob() == near ? null : near.getLastHurtByMob())
        .filter(attacker -> attacker != anna && attacker.isAlive());
  }

  private Optional<Player> nearPlayer() {
    return player.get().filter(near -> anna.distanceToSqr(near) <= PURSUIT_RANGE * PURSUIT_RANGE);
  }
}
