package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.IdTable;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.nio.ByteBuffer;
import java.util.BitSet;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;

/** Reads an entity into its {@link Wire.Body} record. The game's side of what the engine knows. */
final class BodyWriter {
  private static final int SLOW_FLAGS =
      Wire.BodyFlags.OWN_HEARING
          | Wire.BodyFlags.OWN_VISIBILITY
          | Wire.BodyFlags.CONSPICUOUS
          | Wire.BodyFlags.OWN_LOUDNESS;

  private final IdTable<EntityKind> kinds;
  private final Platform platform;
  private final int levelFlags;

  BodyWriter(IdTable<EntityKind> kinds, Platform platform, int levelFlags) {
    this.kinds = kinds;
    this.platform = platform;
    this.levelFlags = levelFlags;
  }

  /** Returns whether the flags changed. */
  boolean writeState(LivingEntity entity, int vehicle, ByteBuffer b, int at) {
    int before = Wire.Body.flags(b, at);
    int flags =
        (before & SLOW_FLAGS)
            | (entity instanceof Mob ? Wire.BodyFlags.MOB : 0)
            | (entity instanceof Player ? Wire.BodyFlags.PLAYER : 0)
            | (platform.isFakePlayer(entity) ? Wire.BodyFlags.FAKE : 0)
            | (entity.isAlive() ? 0 : Wire.BodyFlags.DEAD)
            | (entity.isSpectator() ? Wire.BodyFlags.SPECTATOR : 0)
            | (GameCalls.isInvisible(entity) ? Wire.BodyFlags.INVISIBLE : 0)
            | (GameCalls.hasNightVisionEffect(entity) ? Wire.BodyFlags.NIGHT_VISION : 0)
            | levelFlags
            | (GameCalls.standsOnFluids(entity) ? Wire.BodyFlags.GAME_RAY : 0);
    Wire.Body.setFlags(b, at, flags);
    Wire.Body.setVehicle(b, at, vehicle);
    return flags != before;
  }

  void writeKind(LivingEntity entity, BitSet conditions, ByteBuffer b, int at) {
    Wire.Body.setKind(b, at, kinds.idOf(EntityKind.of(entity).meeting(conditions)));
  }

  void writeSlowValues(LivingEntity entity, ByteBuffer b, int at) {
    double own = platform.ownHearingMultiplier(entity);
    boolean hasOwn = !Double.isNaN(own);
    Wire.Body.setHearing(
        b, at, GameCalls.attribute(entity, platform.hearingAttribute(), 1) * (hasOwn ? own : 1));
    double visibility = GameCalls.attribute(entity, platform.visibilityAttribute(), 1);
    double loudness = GameCalls.attribute(entity, platform.loudnessAttribute(), 1);
    Wire.Body.setFlags(
        b,
        at,
        (Wire.Body.flags(b, at) & ~SLOW_FLAGS)
            | (hasOwn ? Wire.BodyFlags.OWN_HEARING : 0)
            | (visibility != 1 ? Wire.BodyFlags.OWN_VISIBILITY : 0)
            | (visibility > 1 ? Wire.BodyFlags.CONSPICUOUS : 0)
            | (loudness != 1 ? Wire.BodyFlags.OWN_LOUDNESS : 0));
    Wire.Body.setFollowRange(b, at, GameCalls.followRange(entity, -1));
    Wire.Body.setUuidHigh(b, at, entity.getUUID().getMostSignificantBits());
    Wire.Body.setUuidLow(b, at, entity.getUUID().getLeastSignificantBits());
  }
}
