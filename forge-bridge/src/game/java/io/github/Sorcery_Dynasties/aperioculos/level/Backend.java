package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerLevel;

/** Where perception is computed: in the engine or, failing that, in reduced mode. */
public interface Backend {
  /** Reads a config file's bytes. */
  Settings read(byte[] text, Consumer<String> warnings) throws InvalidConfigException;

  /** Starts on a level, which may hold entities already. The settings come from this backend. */
  LevelBackend open(ServerLevel level, Settings settings);
}
