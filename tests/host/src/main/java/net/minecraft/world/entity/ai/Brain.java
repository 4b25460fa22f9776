package net.minecraft.world.entity.ai;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.memory.MemoryStatus;
import net.minecraft.world.entity.schedule.Activity;

/** Memories only, of any type, and they never expire. */
public class Brain<E extends LivingEntity> {
  private final Map<MemoryModuleType<?>, Object> memories = new HashMap<>();
  private boolean running;

  @HostOnly
  public Brain() {}

  @Srg("m_21874_")
  public boolean hasMemoryValue(MemoryModuleType<?> type) {
    return memories.containsKey(type);
  }

  @Srg("m_21938_")
  public <U> boolean isMemoryValue(MemoryModuleType<U> type, U value) {
    return value.equals(memories.get(type));
  }

  @Srg("m_21952_")
  @SuppressWarnings("unchecked")
  public <U> Optional<U> getMemory(MemoryModuleType<U> type) {
    return Optional.ofNullable((U) memories.get(type));
  }

  @Srg("m_21879_")
  public <U> void setMemory(MemoryModuleType<U> type, U value) {
    setMemoryInternal(type, Optional.ofNullable(value));
  }

  /** It never expires here. */
  @Srg("m_21882_")
  public <U> void setMemoryWithExpiry(MemoryModuleType<U> type, U value, long ticks) {
    setMemory(type, value);
  }

  @Srg("m_147341_")
  public <U> long getTimeUntilExpiry(MemoryModuleType<U> type) {
    return hasMemoryValue(type) ? Long.MAX_VALUE : 0;
  }

  @Srg("m_21886_")
  public <U> void setMemory(MemoryModuleType<U> type, Optional<? extends U> value) {
    setMemoryInternal(type, value);
  }

  @Srg("m_21936_")
  public <U> void eraseMemory(MemoryModuleType<U> type) {
    setMemoryInternal(type, Optional.empty());
  }

  /** Every change of a memory passes through here. */
  @Srg("m_21941_")
  <U> void setMemoryInternal(MemoryModuleType<U> type, Optional<?> value) {
    memories.compute(type, (key, old) -> value.orElse(null));
  }

  /** In the game, null for a type that the brain has not registered. */
  @Srg("m_257414_")
  public <U> Optional<U> getMemoryInternal(MemoryModuleType<U> type) {
    return getMemory(type);
  }

  @Srg("m_21865_")
  public void tick(ServerLevel level, E owner) {
    running = true;
  }

  @Srg("m_21933_")
  public void stopAll(ServerLevel level, E owner) {
    running = false;
  }

  /** Whether its behaviours, if it had any, would be running. */
  @HostOnly
  public boolean isRunning() {
    return running;
  }

  /** A type counts as registered only while it has a value. */
  @Srg("m_21876_")
  public boolean checkMemory(MemoryModuleType<?> type, MemoryStatus status) {
    return status == MemoryStatus.VALUE_ABSENT ? !hasMemoryValue(type) : hasMemoryValue(type);
  }

  /** It has no activities. */
  @Srg("m_21968_")
  public Optional<Activity> getActiveNonCoreActivity() {
    return Optional.empty();
  }
}
