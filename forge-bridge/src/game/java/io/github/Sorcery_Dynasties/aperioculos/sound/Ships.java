package io.github.Sorcery_Dynasties.aperioculos.sound;

import io.github.Sorcery_Dynasties.aperioculos.AperiOculos;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.BiFunction;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.fml.ModList;

/** Valkyrien Skies keeps a ship's blocks in a far-off shipyard, where their sounds are made too. */
public final class Ships {
  private static final BiFunction<Level, Vec3, Vec3> TO_WORLD = findMapping();

  private Ships() {}

  /** Where a position on a ship is in the world; any other stays as it is. Server thread only. */
  public static Vec3 toWorld(Level level, Vec3 position) {
    return TO_WORLD.apply(level, position);
  }

  @SuppressWarnings("unchecked")
  private static BiFunction<Level, Vec3, Vec3> findMapping() {
    if (ModList.get().isLoaded("valkyrienskies")) {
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
        AperiOculos.LOGGER.warn("This Valkyrien Skies is unknown: its ships are not heard", e);
      }
    }
    return (level, position) -> position;
  }
}
