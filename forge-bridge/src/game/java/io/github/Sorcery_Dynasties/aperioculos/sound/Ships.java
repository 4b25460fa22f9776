package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.BiFunction;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Valkyrien Skies keeps a ship's blocks in a far-off shipyard, where their sounds are made too. */
final class Ships {
  private static final Logger LOGGER = LoggerFactory.getLogger(Ships.class);

  private Ships() {}

  /** Gives where a position on a ship is in the world, and any other as it is. */
  @SuppressWarnings("unchecked")
  static BiFunction<Level, Vec3, Vec3> worldPositions(Platform platform) {
    if (platform.isModLoaded("valkyrienskies")) {
      try {
        // Reflection would load the client's classes, which its other methods name.
        MethodHandle mapping =
            MethodHandles.lookup()
                .findStatic(
                    Class.forName("org.valkyrienskies.mod.common.VSGameUtilsKt"),
                    "toWorldCoordinates",
                    MethodType.methodType(Vec3.class, Level.class, Vec3.class));
        return MethodHandleProxies.asInterfaceInstance(BiFunction.class, mapping);
      } catch (ReflectiveOperationException | LinkageError e) {
        LOGGER.warn("This Valkyrien Skies is unknown: its ships are not heard", e);
      }
    }
    return (level, position) -> position;
  }
}
