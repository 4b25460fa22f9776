package io.github.Sorcery_Dynasties.aperioculos.engine;

import io.github.Sorcery_Dynasties.aperioculos.library.NativeLoader;
import io.github.Sorcery_Dynasties.aperioculos.library.NativeUnavailableException;
import java.nio.file.Path;

/** The native library as a whole. */
public final class EngineLibrary {
  private EngineLibrary() {}

  /** Loads and tries the library, unless that has been done. */
  public static void load(Path gameFolder) throws NativeUnavailableException {
    NativeLoader.load(gameFolder, EngineLibrary::selfTest);
  }

  private static void selfTest() {
    if (Native.version() != Wire.VERSION) {
      throw new IllegalStateException("the library is from another build of the mod");
    }
    Native.close(Native.open());
  }
}
