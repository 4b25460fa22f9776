package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.nio.ByteBuffer;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** The reply to a level's last tick, kept apart so that listeners can ask the engine questions. */
final class TickReply {
  private final ServerLevel level;
  private final BodyTable bodies;
  private final ReplyCursor reply = new ReplyCursor();
  private List<QueuedSound> sounds = List.of();

  TickReply(ServerLevel level, BodyTable bodies) {
    this.level = level;
    this.bodies = bodies;
  }

  /** Empties it for a tick with these sounds. */
  void expect(List<QueuedSound> made) {
    reply.clear();
    sounds = made;
  }

  void take(ReplyCursor finished) {
    reply.copy(finished);
  }

  void report(PerceptSink sink) {
    ByteBuffer b = reply.buffer();
    for (reply.rewind(); reply.next(); ) {
      int at = reply.at();
      int tag = reply.tag();
      if (tag == Wire.Spotted.TAG && sink.wants(PerceptKind.SPOTTED)) {
        sink.spotted(
            bodies.entity(Wire.Spotted.observer(b, at)), bodies.entity(Wire.Spotted.target(b, at)));
      } else if (tag == Wire.Heard.TAG && sink.wants(PerceptKind.HEARD)) {
        reportHeard(b, at, sink);
      } else if (tag == Wire.Known.TAG) {
        PerceptKind kind = kindOf(Wire.Known.change(b, at));
        if (kind != null && sink.wants(kind)) {
          reportChange(kind, b, at, sink);
        }
      }
    }
  }

  private void reportHeard(ByteBuffer b, int at, PerceptSink sink) {
    QueuedSound sound = sounds.get(Wire.Heard.ticket(b, at));
    sink.heard(
        bodies.entity(Wire.Heard.observer(b, at)),
        sound.position,
        sound.type.gameEvent(),
        sound.type.id(),
        sounds.get(Wire.Heard.causeTicket(b, at)).cause,
        Wire.Heard.range(b, at),
        Wire.Heard.distance(b, at),
        Wire.Heard.pathLength(b, at),
        new Vec3(
            Wire.Heard.directionX(b, at),
            Wire.Heard.directionY(b, at),
            Wire.Heard.directionZ(b, at)));
  }

  private void reportChange(PerceptKind kind, ByteBuffer b, int at, PerceptSink sink) {
    Memory memory = MemoryRecords.read(reply);
    LivingEntity target = bodies.entity(Wire.Known.slotHint(b, at));
    if (bodies.slotOf(target) == Wire.Codes.NO_SLOT || !target.getUUID().equals(memory.target())) {
      target = memory.targetIn(level);
    }
    int detail = Wire.Known.detail(b, at);
    sink.memoryChanged(
        kind,
        bodies.entity(Wire.Known.observer(b, at)),
        target,
        memory,
        kind == PerceptKind.ALERT_LEVEL ? MemoryRecords.level(detail) : memory.level(),
        kind == PerceptKind.ATTACKED && detail != 0);
  }

  /** Null for a memory that was only copied. */
  @Nullable
  private static PerceptKind kindOf(int change) {
    return switch (change) {
      case Wire.Codes.CHANGE_SIGHT_GAINED -> PerceptKind.SIGHT_GAINED;
      case Wire.Codes.CHANGE_SIGHT_LOST -> PerceptKind.SIGHT_LOST;
      case Wire.Codes.CHANGE_ALERT -> PerceptKind.ALERT_LEVEL;
      case Wire.Codes.CHANGE_ATTACKED -> PerceptKind.ATTACKED;
      case Wire.Codes.CHANGE_FORGOT -> PerceptKind.FORGOTTEN;
      default -> null;
    };
  }
}
