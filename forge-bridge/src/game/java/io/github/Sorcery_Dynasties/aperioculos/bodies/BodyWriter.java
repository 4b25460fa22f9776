package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapability;
import io.github.Sorcery_Dynasties.aperioculos.engine.IdTable;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.mirror.ClipPath;
import java.nio.ByteBuffer;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeMap;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.player.Player;
import net.minecraftforge.common.util.FakePlayer;

/** Reads an entity into its {@link Wire.Body} record. The game's side of what the engine knows. */
final class BodyWriter {
  private static final int SLOW_FLAGS = Wire.BodyFlags.OWN_HEARING;

  private final IdTable<EntityKind> kinds;
  private final boolean everyRayIsTheGames;

  BodyWriter(IdTable<EntityKind> kinds, boolean everyRayIsTheGames) {
    this.kinds = kinds;
    this.everyRayIsTheGames = everyRayIsTheGames;
  }

  /** Returns whether the flags changed. */
  boolean writeState(LivingEntity entity, int vehicle, ByteBuffer b, int at) {
    int before = Wire.Body.flags(b, at);
    int flags =
        (before & SLOW_FLAGS)
            | (entity instanceof Mob ? Wire.BodyFlags.MOB : 0)
            | (entity instanceof Player ? Wire.BodyFlags.PLAYER : 0)
            | (entity instanceof FakePlayer ? Wire.BodyFlags.FAKE : 0)
            | (entity.isAlive() ? 0 : Wire.BodyFlags.DEAD)
            | (entity.isSpectator() ? Wire.BodyFlags.SPECTATOR : 0)
            // The game's flag follows the effect only at the entity's next tick.
            | (entity.isInvisible() || entity.hasEffect(MobEffects.INVISIBILITY)
                ? Wire.BodyFlags.INVISIBLE
                : 0)
            | (entity.hasEffect(MobEffects.NIGHT_VISION) ? Wire.BodyFlags.NIGHT_VISION : 0)
            | (ClipPath.IS_SIGHT_HOOKED ? Wire.BodyFlags.SIGHT_HOOKS : 0)
            | (everyRayIsTheGames || BlockShapes.standsOnFluids(entity)
                ? Wire.BodyFlags.GAME_RAY
                : 0);
    Wire.Body.setFlags(b, at, flags);
    Wire.Body.setVehicle(b, at, vehicle);
    return flags != before;
  }

  void writeSlowValues(LivingEntity entity, ByteBuffer b, int at) {
    double own = HearingCapability.ownMultiplier(entity);
    boolean hasOwn = !Double.isNaN(own);
    Wire.Body.setHearing(
        b, at, attribute(entity, ModAttributes.HEARING_MULTIPLIER.get(), 1) * (hasOwn ? own : 1));
    Wire.Body.setFlags(
        b, at, (Wire.Body.flags(b, at) & ~SLOW_FLAGS) | (hasOwn ? Wire.BodyFlags.OWN_HEARING : 0));
    Wire.Body.setFollowRange(b, at, attribute(entity, Attributes.FOLLOW_RANGE, -1));
    Wire.Body.setKind(b, at, kinds.idOf(EntityKind.of(entity)));
    Wire.Body.setUuidHigh(b, at, entity.getUUID().getMostSignificantBits());
    Wire.Body.setUuidLow(b, at, entity.getUUID().getLeastSignificantBits());
  }

  /** Not through {@code getAttribute}, whose new instance would then be saved with the entity. */
  private static double attribute(LivingEntity entity, Attribute attribute, double absent) {
    AttributeMap attributes = entity.getAttributes();
    return attributes.hasAttribute(attribute) ? attributes.getValue(attribute) : absent;
  }
}
