package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.SenseIds;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import net.minecraft.resources.ResourceLocation;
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

  public static UUID target(ByteBuffer b, int at) {
    return new UUID(Wire.Known.targetHigh(b, at), Wire.Known.targetLow(b, at));
  }

  public static Memory read(ReplyCursor reply) {
    return read(reply.buffer(), reply.at(), reply.size());
  }

  public static Memory read(ByteBuffer b, int at, int size) {
    return new Memory(
        target(b, at),
        Wire.Known.awareness(b, at),
        level(Wire.Known.level(b, at)),
        Wire.Known.inSight(b, at) != 0,
        new Vec3(
            Wire.Known.positionX(b, at), Wire.Known.positionY(b, at), Wire.Known.positionZ(b, at)),
        sense(b, at, size),
        Wire.Known.age(b, at),
        Wire.Known.attackerTicksLeft(b, at));
  }

  private static ResourceLocation sense(ByteBuffer b, int at, int size) {
    int code = Wire.Known.sense(b, at);
    if (code != Wire.Codes.NONE) {
      return SenseIds.of(SENSES[code]);
    }
    String id =
        StandardCharsets.UTF_8
            .decode(b.slice(at + Wire.Known.SIZE, size - Wire.Known.SIZE))
            .toString();
    return id.equals(SenseIds.SHARED.getPath()) ? SenseIds.SHARED : new ResourceLocation(id);
  }

  /** As the tail of the last record. */
  public static void appendSense(ResourceLocation sense, RequestBuffer request) {
    request.tail(sense.toString().getBytes(StandardCharsets.UTF_8));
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
          memory.age(),
          memory.attackerTicksLeft());
      appendSense(memory.sense(), request);
    }
  }
}
