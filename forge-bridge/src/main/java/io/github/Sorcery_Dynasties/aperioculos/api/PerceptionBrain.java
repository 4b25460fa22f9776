package io.github.Sorcery_Dynasties.aperioculos.api;

import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.util.Optional;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.sensing.Sensor;
import net.minecraft.world.entity.ai.sensing.SensorType;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.registries.DeferredRegister;
import net.minecraftforge.registries.RegistryObject;

/**
 * A sensor and memory modules for mobs that use a {@code Brain}. List {@link #SENSOR} among the
 * brain's sensors, and it keeps the modules up to date. A module is absent while it has nothing to
 * hold. None is saved: the mob's own memories are, and fill them again.
 */
public final class PerceptionBrain {
  private static final DeferredRegister<MemoryModuleType<?>> MODULES =
      DeferredRegister.create(Registries.MEMORY_MODULE_TYPE, Platform.MOD_ID);
  private static final DeferredRegister<SensorType<?>> SENSORS =
      DeferredRegister.create(Registries.SENSOR_TYPE, Platform.MOD_ID);

  /** Runs every 5 ticks. */
  public static final RegistryObject<SensorType<Sensor<LivingEntity>>> SENSOR =
      SENSORS.register("perception", () -> new SensorType<>(PerceptionSensor::new));

  /** All that the mob knows. */
  public static final RegistryObject<MemoryModuleType<Blackboard>> BLACKBOARD =
      module("blackboard");

  /** The most pressing target, while the mob is suspicious of it. */
  public static final RegistryObject<MemoryModuleType<KnownTarget>> SUSPECTED_TARGET =
      module("suspected_target");

  /** The most pressing target, while the mob is alerted to it. */
  public static final RegistryObject<MemoryModuleType<KnownTarget>> ALERTING_TARGET =
      module("alerting_target");

  /** Of the most pressing target, for as long as it is remembered. */
  public static final RegistryObject<MemoryModuleType<Vec3>> LAST_KNOWN_POSITION =
      module("last_known_position");

  public static final RegistryObject<MemoryModuleType<HeardSound>> LATEST_SOUND =
      module("latest_sound");

  private PerceptionBrain() {}

  /**
   * Not for other mods.
   *
   * @hidden
   */
  public static void register(IEventBus modBus) {
    MODULES.register(modBus);
    SENSORS.register(modBus);
  }

  private static <T> RegistryObject<MemoryModuleType<T>> module(String name) {
    return MODULES.register(name, () -> new MemoryModuleType<T>(Optional.empty()));
  }
}
