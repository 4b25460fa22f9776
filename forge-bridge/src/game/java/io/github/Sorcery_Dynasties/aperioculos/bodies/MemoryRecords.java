package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import java.nio.ByteBuffer;
import java.util.UUID;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** Memories to and from their records. */
public final class MemoryRecords {
  private static final Wire.AlertLevel[] LEVELS = Wire.AlertLevel.values();
  private static final Wire.Sense[] SENSES = Wire.Sense.values();

  private MemoryRecords() {}

  public static Wire.AlertLevel level(int code) {
    return LEVELS[code];
  }

  public static Memory read(ByteBuffer b, int at) {
    return new Memory(
        new UUID(Wire.Known.targetHigh(b, at), Wire.Known.targetLow(b, at)),
        Wire.Known.awareness(b, at),
        level(Wire.Known.level(b, at)),
        Wire.Known.inSight(b, at) != 0,
        new Vec3(
            Wire.Known.positionX(b, at), Wire.Known.positionY(b, at), Wire.Known.positionZ(b, at)),
        SENSES[Wire.Known.sense(b, at)],
        Wire.Known.age(b, at),
        Wire.Known.attackerTicksLeft(b, at));
  }

  /** Hands a mob's stored memories to the engine, unless it holds them. */
  static void restore(LivingEntity mob, int slot, RequestBuffer request) {
    StoredMemories stored = StoredMemories.of(mob);
    if (stored == null) {
      return;
    }
    for (Memory memory : stored.enterEngine()) {
      Wire.Restore.append(
          request,
          slot,
          memory.target().getMostSignificantBits(),
          memory.target().getLeastSignificantBits(),
          memory.awareness(),
          memory.level().ordinal(),
          memory.inSight() ? 1 : 0,
          memory.position().x,
          memory.position().y,
          memory.position().z,
          memory.sense().ordinal(),
          memory.age(),
          memory.attackerTicksLeft());
    }
  }
}
