package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.MemoryRecords;
import io.github.Sorcery_Dynasties.aperioculos.engine.ReplyCursor;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.game.RememberedSound;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;

/** Turns the records of an answered question into entities, memories and sounds. */
final class PerceptReader {
  private final BodyTable bodies;

  PerceptReader(BodyTable bodies) {
    this.bodies = bodies;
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
}
