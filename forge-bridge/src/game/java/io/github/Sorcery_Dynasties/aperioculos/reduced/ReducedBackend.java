package io.github.Sorcery_Dynasties.aperioculos.reduced;

import io.github.Sorcery_Dynasties.aperioculos.level.Backend;
import io.github.Sorcery_Dynasties.aperioculos.level.LevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.settings.InvalidConfigException;
import io.github.Sorcery_Dynasties.aperioculos.settings.Settings;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerLevel;

/** Plain Java perception, for when the engine can't be had. */
public final class ReducedBackend implements Backend {
  @Override
  public Settings read(byte[] text, Consumer<String> warnings) throws InvalidConfigException {
    var rules = new ReducedRules(text, warnings);
    return new Settings(
        text,
        rules.values,
        rules::traits,
        (observer, target) -> target.identity().id().equals("minecraft:player"));
  }

  @Override
  public LevelBackend open(ServerLevel level, Settings settings) {
    return new ReducedLevelBackend(level, settings);
  }
}
