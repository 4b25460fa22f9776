package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AlertLevelChangedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightLostEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetForgottenEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Event;

/** Turns the records of a finished operation into the API's objects. */
final class PerceptReader {
  private final ServerLevel level;
  private final BodyTable bodies;

  PerceptReader(ServerLevel level, BodyTable bodies) {
    this.level = level;
    this.bodies = bodies;
  }

  void toEvents(
      ReplyCursor reply, List<QueuedSound> sounds, Settings settings, List<Event> events) {
    ByteBuffer b = reply.buffer();
    int attractionTicks = settings.values().hearing().vibrationAttractionDurationTicks();
    while (reply.next()) {
      int at = reply.at();
      int tag = reply.tag();
      if (tag == Wire.Spotted.TAG) {
        events.add(
            new TargetSpottedEvent(
                bodies.entity(Wire.Spotted.observer(b, at)),
                bodies.entity(Wire.Spotted.target(b, at))));
      } else if (tag == Wire.Heard.TAG) {
        events.add(heard(b, at, sounds, attractionTicks));
      } else if (tag == Wire.Known.TAG) {
        events.add(change(b, at));
      }
    }
  }

  List<LivingEntity> toTargets(ReplyCursor reply) {
    List<LivingEntity> targets = new ArrayList<>();
    while (reply.next()) {
      if (reply.tag() == Wire.Spotted.TAG) {
        targets.add(bodies.entity(Wire.Spotted.target(reply.buffer(), reply.at())));
      }
    }
    return targets;
  }

  List<KnownTarget> toMemories(ReplyCursor reply) {
    List<KnownTarget> memories = new ArrayList<>();
    while (reply.next()) {
      if (reply.tag() == Wire.Known.TAG) {
        memories.add(MemoryRecords.read(reply.buffer(), reply.at(), bodies, level));
      }
    }
    return memories;
  }

  private Event heard(ByteBuffer b, int at, List<QueuedSound> sounds, int attractionTicks) {
    QueuedSound sound = sounds.get(Wire.Heard.ticket(b, at));
    // Made first, so that the event is filled in one go, without the collector's barriers.
    var direction =
        new Vec3(
            Wire.Heard.directionX(b, at),
            Wire.Heard.directionY(b, at),
            Wire.Heard.directionZ(b, at));
    return new VibrationPerceivedEvent(
        bodies.entity(Wire.Heard.observer(b, at)),
        sound.position,
        sound.type.gameEvent(),
        Wire.Heard.range(b, at),
        Wire.Heard.distance(b, at),
        sounds.get(Wire.Heard.causeTicket(b, at)).cause,
        attractionTicks,
        sound.type.id(),
        Wire.Heard.pathLength(b, at),
        direction);
  }

  private Event change(ByteBuffer b, int at) {
    LivingEntity observer = bodies.entity(Wire.Known.observer(b, at));
    KnownTarget memory = MemoryRecords.read(b, at, bodies, level);
    int detail = Wire.Known.detail(b, at);
    return switch (Wire.Known.change(b, at)) {
      case Wire.Codes.CHANGE_SIGHT_GAINED -> new SightGainedEvent(observer, memory);
      case Wire.Codes.CHANGE_SIGHT_LOST -> new SightLostEvent(observer, memory);
      case Wire.Codes.CHANGE_ALERT ->
          new AlertLevelChangedEvent(observer, memory, MemoryRecords.level(detail));
      case Wire.Codes.CHANGE_ATTACKED -> new AttackedEvent(observer, memory, detail != 0);
      case Wire.Codes.CHANGE_FORGOT -> new TargetForgottenEvent(observer, memory);
      default -> throw new EngineFailure("a tick's memory record names no change");
    };
  }
}
