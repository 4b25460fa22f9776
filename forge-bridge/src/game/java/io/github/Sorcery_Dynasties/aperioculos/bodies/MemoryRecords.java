package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.nio.ByteBuffer;
import java.util.UUID;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** Memories to and from their records. The API's enums are in the order of the engine's codes. */
public final class MemoryRecords {
  private static final AlertLevel[] LEVELS = AlertLevel.values();
  private static final Sense[] SENSES = Sense.values();

  private MemoryRecords() {}

  public static AlertLevel level(int code) {
    return LEVELS[code];
  }

  public static KnownTarget read(ByteBuffer b, int at, BodyTable bodies, ServerLevel level) {
    var id = new UUID(Wire.Known.targetHigh(b, at), Wire.Known.targetLow(b, at));
    Entity target = bodies.entity(Wire.Known.slotHint(b, at));
    if (bodies.slotOf(target) == Wire.Codes.NO_SLOT || !target.getUUID().equals(id)) {
      target = level.getEntity(id);
    }
    return new KnownTarget(
        id,
        target instanceof LivingEntity living ? living : null,
        Wire.Known.awareness(b, at),
        level(Wire.Known.level(b, at)),
        Wire.Known.inSight(b, at) != 0,
        new Vec3(
            Wire.Known.positionX(b, at), Wire.Known.positionY(b, at), Wire.Known.positionZ(b, at)),
        SENSES[Wire.Known.sense(b, at)],
        Wire.Known.age(b, at),
        Wire.Known.attackerTicksLeft(b, at));
  }

  /** The same memory, with the target as the level has it now. */
  public static KnownTarget resolve(KnownTarget memory, ServerLevel level) {
    return new KnownTarget(
        memory.getId(),
        level.getEntity(memory.getId()) instanceof LivingEntity living ? living : null,
        memory.getAwareness(),
        memory.getAlertLevel(),
        memory.isInSight(),
        memory.getLastKnownPosition(),
        memory.getSense(),
        memory.getAgeTicks(),
        memory.getAttackerTicksLeft());
  }

  /** Hands a mob's stored memories to the engine, unless it holds them. */
  static void restore(LivingEntity mob, int slot, RequestBuffer request) {
    StoredMemories stored = StoredMemories.of(mob);
    if (stored == null) {
      return;
    }
    for (KnownTarget memory : stored.enterEngine()) {
      Vec3 position = memory.getLastKnownPosition();
      Wire.Restore.append(
          request,
          slot,
          memory.getId().getMostSignificantBits(),
          memory.getId().getLeastSignificantBits(),
          memory.getAwareness(),
          memory.getAlertLevel().ordinal(),
          memory.isInSight() ? 1 : 0,
          position.x,
          position.y,
          position.z,
          memory.getSense().ordinal(),
          memory.getAgeTicks(),
          memory.getAttackerTicksLeft());
    }
  }
}
