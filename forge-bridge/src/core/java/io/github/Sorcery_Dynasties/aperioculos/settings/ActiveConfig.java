package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.AperiOculos;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.level.Backend;
import io.github.Sorcery_Dynasties.aperioculos.level.EngineBackend;
import io.github.Sorcery_Dynasties.aperioculos.library.NativeUnavailableException;
import io.github.Sorcery_Dynasties.aperioculos.reduced.ReducedBackend;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.Util;
import net.minecraft.world.entity.LivingEntity;

/**
 * The backend and the settings in force. They exist without a server too, for the client's sake.
 */
public final class ActiveConfig {
  /** What came of reading the config file. With an error, the settings are as before. */
  public record Outcome(@Nullable String error, List<String> warnings) {}

  private static ConfigFile file;
  private static Backend backend;
  @Nullable private static volatile Settings settings;
  @Nullable private static volatile String whyReduced;

  @Nullable private static volatile String configError;
  private static volatile boolean hasGoodConfig;

  private ActiveConfig() {}

  /** What was wrong with the file when it was last read, or null. */
  @Nullable
  public static String configError() {
    return configError;
  }

  /** False while the defaults stand in, as no valid file has ever been read. */
  public static boolean hasGoodConfig() {
    return hasGoodConfig;
  }

  public static Settings settings() {
    Settings known = settings;
    return known != null ? known : startIfNeeded();
  }

  public static EntityTraits traits(LivingEntity entity) {
    return traits(EntityKind.of(entity));
  }

  /** Throws IllegalArgumentException if the kind's profile is not valid. */
  public static EntityTraits traits(EntityKind kind) {
    try {
      return settings().traits(kind);
    } catch (EngineFailure failure) {
      AperiOculos.LOGGER.error(
          "The engine failed to apply the config to {}", kind.identity().id(), failure);
      return EntityTraits.UNKNOWN;
    }
  }

  /** Why the engine is not in use, or null if it is. */
  @Nullable
  public static String whyReduced() {
    return whyReduced;
  }

  public static boolean isReduced() {
    return whyReduced != null;
  }

  public static Backend backend() {
    return backend;
  }

  public static synchronized Settings startIfNeeded() {
    if (settings == null) {
      start(false);
    }
    return settings;
  }

  /** Only a server's start reports: before it there are no tags to check names against. */
  public static synchronized void start(boolean report) {
    file = new ConfigFile(Util.ioPool());
    hasGoodConfig = false;
    try {
      backend = EngineBackend.load();
      whyReduced = null;
      settings = readOrDefaults(ConfigFile.defaults());
    } catch (NativeUnavailableException | EngineFailure e) {
      useReducedMode(e.getMessage(), ConfigFile.defaults(), report);
    }
    Outcome outcome = apply(file.read());
    if (outcome.error() != null) {
      apply(file.readLastGood());
    }
    conclude(outcome, report);
  }

  public static synchronized void reduce(String reason) {
    useReducedMode(reason, settings.text(), true);
  }

  public static ConfigFile file() {
    return file;
  }

  public static synchronized Outcome reload(ConfigFile.Contents contents) {
    return conclude(apply(contents), true);
  }

  private static Outcome apply(ConfigFile.Contents contents) {
    List<String> warnings = new ArrayList<>();
    if (contents.text() == null) {
      return new Outcome(ConfigFile.NAME + " can't be read: " + contents.failure(), warnings);
    }
    try {
      settings = backend.read(contents.text(), warnings::add);
      hasGoodConfig = true;
      return new Outcome(null, warnings);
    } catch (InvalidConfigException e) {
      return new Outcome(e.getMessage(), warnings);
    } catch (EngineFailure e) {
      return new Outcome(ConfigFile.NAME + " can't be read: " + e, warnings);
    }
  }

  private static Outcome conclude(Outcome outcome, boolean report) {
    configError = outcome.error();
    if (report) {
      outcome.warnings().forEach(warning -> AperiOculos.LOGGER.warn("{}", warning));
      if (configError == null) {
        file.saveLastGood(settings.text());
      } else {
        AperiOculos.LOGGER.error(
            "{} (the {} apply)", configError, hasGoodConfig ? "last good settings" : "defaults");
      }
    }
    return outcome;
  }

  public static void tagsChanged() {
    Settings known = settings;
    if (known != null) {
      known.tagsChanged();
    }
  }

  private static void useReducedMode(String reason, byte[] text, boolean report) {
    backend = new ReducedBackend();
    whyReduced = reason;
    settings = readOrDefaults(text);
    if (report) {
      AperiOculos.LOGGER.warn(
          "Aperi Oculos runs in reduced mode, with plain sight and hearing only: {}", reason);
    }
  }

  private static Settings readOrDefaults(byte[] text) {
    try {
      return backend.read(text, warning -> {});
    } catch (InvalidConfigException e) {
      if (Arrays.equals(text, ConfigFile.defaults())) {
        throw new IllegalStateException("The default config is not valid", e);
      }
      AperiOculos.LOGGER.error("{} (the defaults apply)", e.getMessage());
      return readOrDefaults(ConfigFile.defaults());
    }
  }
}
