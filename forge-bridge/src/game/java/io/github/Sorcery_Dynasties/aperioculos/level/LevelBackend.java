package io.github.Sorcery_Dynasties.aperioculos.level;

import com.google.gson.JsonObject;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Knowledge;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import java.util.List;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/**
 * One level's perception. It starts with no entities, and is called on the server thread only. A
 * question is never asked while another is being answered, but updates on entities and chunks can
 * come at any time. The defaults are for a backend that reads the game afresh and has no memory.
 */
public interface LevelBackend {
  /** The settings or the tags have changed. */
  void configure(Settings settings);

  /**
   * Reads the game for tick {@code now}. Only updates may come before {@link #finishTick}, and they
   * count for the next tick. The sounds must stay as they are until the tick has been reported.
   */
  void beginTick(int now, List<QueuedSound> sounds);

  /** Returns whether the tick scanned. */
  boolean finishTick();

  /** Gives the last tick's percepts. The sink may ask questions, or close this backend. */
  void report(PerceptSink sink);

  /** Both are of this level, though maybe not yet or no longer in it. */
  boolean canSee(LivingEntity observer, LivingEntity target);

  /** How clearly the target shows, from 0 to 1. */
  default double clarity(LivingEntity observer, LivingEntity target) {
    return canSee(observer, target) ? 1 : 0;
  }

  List<LivingEntity> visibleTargets(LivingEntity observer);

  /** What the game's {@code clip} would say, as a {@code LINE} code: clear, blocked or unsure. */
  default int line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return Wire.Codes.LINE_UNSURE;
  }

  /** A mob's memories, the most pressing first, or null if they are not held here. */
  @Nullable
  default List<Memory> recall(LivingEntity observer) {
    return null;
  }

  /** Copies a mob's memories to its {@link StoredMemories}. Returns whether they are held here. */
  default boolean storeMemories(Mob mob) {
    return false;
  }

  /** The same without a question, for the memories as last known. Any thread may call it. */
  default void storeLastKnown(LivingEntity mob) {}

  /** Its memories, and its latest sounds too. */
  default Knowledge knowledge(LivingEntity observer) {
    return Knowledge.NONE;
  }

  /** The mobs that remember the target, the most aware first. */
  default List<ObserverMemory> observers(UUID target) {
    return List.of();
  }

  /** Counters, named as in the engine's {@code Stats}. */
  default JsonObject stats() {
    return new JsonObject();
  }

  /**
   * Whether it holds so many kinds that are no longer in use that a fresh one should replace it.
   */
  default boolean hasTooManyKinds() {
    return false;
  }

  /** Whether the level has no living entity, so that ticks can be left out. */
  default boolean hasNoEntities() {
    return false;
  }

  /** Whether it mirrors no section, as nobody has asked for a line of late. */
  default boolean hasNoBlocks() {
    return true;
  }

  default void entered(LivingEntity entity) {}

  default void left(LivingEntity entity) {}

  default void hurt(Mob victim, LivingEntity attacker) {}

  default void stimulate(
      LivingEntity observer,
      LivingEntity target,
      ResourceLocation sense,
      double gain,
      Vec3 position) {}

  default void share(LivingEntity teller, LivingEntity hearer, LivingEntity target) {}

  /** A null target stands for all. */
  default void forget(LivingEntity observer, @Nullable UUID target) {}

  default void died(UUID entity) {}

  default void chunkHidden(int x, int z) {}

  default void close() {}
}
