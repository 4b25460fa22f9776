package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConditionKey;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConditionTest;
import io.github.Sorcery_Dynasties.aperioculos.settings.Conditions;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** What a {@link BodyTable} keeps for conditions: those that each body meets, and who moves. */
final class BodyConditions {
  /** A player's moves come in packets, which miss some ticks. */
  private static final int TICKS_UNTIL_STILL = 5;

  /** In blocks. A crouching player makes six times this in a tick. */
  private static final double LEAST_MOVE = 0.01;

  /** The slot's record is still that of its last owner. */
  private static final long UNPLACED = Long.MIN_VALUE;

  private List<ConditionTest> tests = List.of();
  private boolean needsPolling;
  private boolean tracksMovement;
  private BitSet ofWorld = ConditionTest.NONE;
  private BitSet[] met = {};

  /** The first tick in which each counts as still. */
  private long[] stillFrom = {};

  private long tick;

  void configure(Conditions conditions) {
    tests = conditions.forObserver();
    tracksMovement = conditions.uses(ConditionKey.MOVING);
    needsPolling = tests.stream().map(ConditionTest::key).anyMatch(key -> !isReported(key));
  }

  void resize(int capacity) {
    met = Arrays.copyOf(met, capacity);
    stillFrom = Arrays.copyOf(stillFrom, capacity);
  }

  void added(int slot) {
    stillFrom[slot] = UNPLACED;
  }

  void endTick() {
    tick++;
  }

  /** Whether they may have changed for any body without a hook having said so. */
  boolean mayBeStale(Level level) {
    BitSet before = ofWorld;
    ofWorld = ConditionReader.read(tests, level, null);
    return needsPolling || !ofWorld.equals(before);
  }

  /** Returns whether they changed. */
  boolean update(LivingEntity entity, int slot) {
    BitSet now = ConditionReader.read(tests, entity.level(), entity);
    if (now.equals(met[slot])) {
      return false;
    }
    met[slot] = now;
    return true;
  }

  BitSet metBy(int slot) {
    return met[slot];
  }

  /** Comes before the body's pose is written. */
  void noteMove(LivingEntity entity, int slot, ByteBuffer records) {
    if (!tracksMovement) {
      return;
    }
    if (stillFrom[slot] == UNPLACED) {
      stillFrom[slot] = tick;
    } else if (hasLeftRecord(entity, slot, records)) {
      stillFrom[slot] = tick + TICKS_UNTIL_STILL;
    }
  }

  boolean isMoving(LivingEntity entity, int slot, ByteBuffer records) {
    return stillFrom[slot] != UNPLACED
        && (tick < stillFrom[slot] || hasLeftRecord(entity, slot, records));
  }

  /** Effects have a hook, a type never changes, and the world is read once for all. */
  private static boolean isReported(ConditionKey key) {
    return key == ConditionKey.EFFECTS || key == ConditionKey.TYPES || key.isOfWorld();
  }

  private static boolean hasLeftRecord(LivingEntity entity, int slot, ByteBuffer b) {
    int at = slot * Wire.Body.SIZE;
    Vec3 feet = entity.position();
    double x = feet.x - Wire.Body.feetX(b, at);
    double y = feet.y - Wire.Body.feetY(b, at);
    double z = feet.z - Wire.Body.feetZ(b, at);
    return x * x + y * y + z * z > LEAST_MOVE * LEAST_MOVE;
  }
}
