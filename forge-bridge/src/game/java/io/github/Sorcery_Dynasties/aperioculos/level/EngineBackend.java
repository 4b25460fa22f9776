package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.library.NativeLoader;
import io.github.Sorcery_Dynasties.aperioculos.library.NativeUnavailableException;
import io.github.Sorcery_Dynasties.aperioculos.settings.EngineConfigReader;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerLevel;
import net.minecraftforge.fml.loading.FMLPaths;

/** Perception by the Rust engine. */
public final class EngineBackend implements Backend {
  /** Loads and tries the library, unless that has been done. */
  public static EngineBackend load() throws NativeUnavailableException {
    NativeLoader.load(FMLPaths.GAMEDIR.get(), EngineBackend::selfTest);
    return new EngineBackend();
  }

  private EngineBackend() {}

  private static void selfTest() {
    if (Native.version() != Wire.VERSION) {
      throw new IllegalStateException("the library is from another build of the mod");
    }
    Native.close(Native.open());
  }

  @Override
  public Settings read(byte[] text, Consumer<String> warnings) throws InvalidConfigException {
    return EngineConfigReader.read(text, warnings);
  }

  @Override
  public LevelBackend open(ServerLevel level, Settings settings) {
    return new EngineLevelBackend(level, settings);
  }
}
