package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.function.Consumer;

/** Turns a config file's bytes into settings: the engine's way, or that of reduced mode. */
public interface ConfigReader {
  Settings read(byte[] text, Consumer<String> warnings) throws InvalidConfigException;
}
