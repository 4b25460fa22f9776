package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.game.Percept;
import io.github.Sorcery_Dynasties.aperioculos.game.RememberedSound;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** Turns the records of a finished operation into percepts, entities and memories. */
final class PerceptReader {
  private final ServerLevel level;
  private final BodyTable bodies;

  PerceptReader(ServerLevel level, BodyTable bodies) {
    this.level = level;
    this.bodies = bodies;
  }

  void readPercepts(ReplyCursor reply, List<QueuedSound> sounds, List<Percept> percepts) {
    ByteBuffer b = reply.buffer();
    while (reply.next()) {
      int at = reply.at();
      int tag = reply.tag();
      if (tag == Wire.Spotted.TAG) {
        percepts.add(
            new Percept.Spotted(
                bodies.entity(Wire.Spotted.observer(b, at)),
                bodies.entity(Wire.Spotted.target(b, at))));
      } else if (tag == Wire.Heard.TAG) {
        percepts.add(heard(b, at, sounds));
      } else if (tag == Wire.Known.TAG) {
        percepts.add(change(reply));
      }
    }
  }

  List<LivingEntity> readTargets(ReplyCursor reply) {
    List<LivingEntity> targets = new ArrayList<>();
    while (reply.next()) {
      if (reply.tag() == Wire.Spotted.TAG) {
        targets.add(bodies.entity(Wire.Spotted.target(reply.buffer(), reply.at())));
      }
    }
    return targets;
  }

  List<Memory> readMemories(ReplyCursor reply) {
    List<Memory> memories = new ArrayList<>();
    while (reply.next()) {
      if (reply.tag() == Wire.Known.TAG) {
        memories.add(MemoryRecords.read(reply));
      }
    }
    return memories;
  }

  List<ObserverMemory> readObservers(ReplyCursor reply) {
    List<ObserverMemory> observers = new ArrayList<>();
    while (reply.next()) {
      if (reply.tag() == Wire.Known.TAG) {
        LivingEntity observer = bodies.entity(Wire.Known.observer(reply.buffer(), reply.at()));
        observers.add(new ObserverMemory(observer, MemoryRecords.read(reply)));
      }
    }
    return observers;
  }

  Knowledge readKnowledge(ReplyCursor reply, SoundWriter soundIds) {
    List<Memory> memories = new ArrayList<>();
    List<RememberedSound> sounds = new ArrayList<>();
    while (reply.next()) {
      if (reply.tag() == Wire.Known.TAG) {
        memories.add(MemoryRecords.read(reply));
      } else if (reply.tag() == Wire.LatestSound.TAG) {
        sounds.add(latestSound(reply.buffer(), reply.at(), soundIds));
      }
    }
    return new Knowledge(memories, sounds);
  }

  private static RememberedSound latestSound(ByteBuffer b, int at, SoundWriter soundIds) {
    long high = Wire.LatestSound.causeHigh(b, at);
    long low = Wire.LatestSound.causeLow(b, at);
    return new RememberedSound(
        soundIds.soundId(Wire.LatestSound.definition(b, at)),
        new Vec3(
            Wire.LatestSound.positionX(b, at),
            Wire.LatestSound.positionY(b, at),
            Wire.LatestSound.positionZ(b, at)),
        (high | low) == 0 ? null : new UUID(high, low),
        Wire.LatestSound.range(b, at),
        Wire.LatestSound.loudness(b, at),
        Wire.LatestSound.age(b, at));
  }

  private Percept heard(ByteBuffer b, int at, List<QueuedSound> sounds) {
    QueuedSound sound = sounds.get(Wire.Heard.ticket(b, at));
    return sound.heardBy(
        bodies.entity(Wire.Heard.observer(b, at)),
        sounds.get(Wire.Heard.causeTicket(b, at)).cause,
        Wire.Heard.range(b, at),
        Wire.Heard.distance(b, at),
        Wire.Heard.pathLength(b, at),
        new Vec3(
            Wire.Heard.directionX(b, at),
            Wire.Heard.directionY(b, at),
            Wire.Heard.directionZ(b, at)));
  }

  private Percept change(ReplyCursor reply) {
    ByteBuffer b = reply.buffer();
    int at = reply.at();
    Memory memory = MemoryRecords.read(reply);
    LivingEntity target = bodies.entity(Wire.Known.slotHint(b, at));
    if (bodies.slotOf(target) == Wire.Codes.NO_SLOT || !target.getUUID().equals(memory.target())) {
      target = memory.targetIn(level);
    }
    Percept.Change change =
        switch (Wire.Known.change(b, at)) {
          case Wire.Codes.CHANGE_SIGHT_GAINED -> Percept.Change.SIGHT_GAINED;
          case Wire.Codes.CHANGE_SIGHT_LOST -> Percept.Change.SIGHT_LOST;
          case Wire.Codes.CHANGE_ALERT -> Percept.Change.ALERT_LEVEL;
          case Wire.Codes.CHANGE_ATTACKED -> Percept.Change.ATTACKED;
          case Wire.Codes.CHANGE_FORGOT -> Percept.Change.FORGOTTEN;
          default -> throw new EngineFailure("a tick's memory record names no change");
        };
    int detail = Wire.Known.detail(b, at);
    return new Percept.MemoryChanged(
        bodies.entity(Wire.Known.observer(b, at)),
        target,
        memory,
        change,
        change == Percept.Change.ALERT_LEVEL ? MemoryRecords.level(detail) : memory.level(),
        change == Percept.Change.ATTACKED && detail != 0);
  }
}
