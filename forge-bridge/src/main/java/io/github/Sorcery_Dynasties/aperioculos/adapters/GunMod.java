package io.github.Sorcery_Dynasties.aperioculos.adapters;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.eventbus.api.Event;

/**
 * A mod whose shots become noises. It is called through method handles: reflection would load every
 * class that its other methods name, the client's too.
 */
abstract class GunMod {
  private static final double RANGE = 64;
  private static final double SUPPRESSED_RANGE = 16;

  abstract Class<? extends Event> fireEvent();

  /** Gets each {@link #fireEvent}, of the client too. */
  abstract void fired(Event event) throws Throwable;

  /** A suppressed shot has its own id, or a range that a pack gives the gun would apply to it. */
  static void reportShot(LivingEntity shooter, ResourceLocation gun, boolean suppressed) {
    AperiOculosAPI.reportNoise(
        shooter.level(),
        shooter.position(),
        suppressed ? new ResourceLocation(gun.getNamespace(), gun.getPath() + "/suppressed") : gun,
        suppressed ? SUPPRESSED_RANGE : RANGE,
        shooter);
  }

  static MethodHandle method(Class<?> owner, Class<?> result, String name, Class<?>... parameters)
      throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .findVirtual(owner, name, MethodType.methodType(result, parameters));
  }

  static MethodHandle staticMethod(
      Class<?> owner, Class<?> result, String name, Class<?>... parameters)
      throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .findStatic(owner, name, MethodType.methodType(result, parameters));
  }
}
