package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineLibrary;
import io.github.Sorcery_Dynasties.aperioculos.library.NativeUnavailableException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The settings in force, and whether the engine or reduced mode applies them. They exist without a
 * server too, for the client's sake. Any thread may read them.
 */
public final class ActiveConfig {
  private static final Logger LOGGER = LoggerFactory.getLogger(ActiveConfig.class);

  /** What came of reading the config file. With an error, the settings are as before. */
  public record Outcome(@Nullable String error, List<String> warnings) {}

  private final Path gameFolder;
  private final ConfigFile file;
  private final ConfigReader engineReader;
  private final ConfigReader reducedReader;
  @Nullable private volatile Settings settings;
  @Nullable private volatile String whyReduced;
  @Nullable private volatile String fileError;
  private volatile boolean hasGoodFile;

  public ActiveConfig(
      Path gameFolder, ConfigFile file, ConfigReader engineReader, ConfigReader reducedReader) {
    this.gameFolder = gameFolder;
    this.file = file;
    this.engineReader = engineReader;
    this.reducedReader = reducedReader;
  }

  public ConfigFile file() {
    return file;
  }

  /** Reads the file, and creates it, if that has never been done. */
  public Settings settings() {
    Settings known = settings;
    return known != null ? known : loadIfNeeded();
  }

  public ConfigValues values() {
    return settings().values();
  }

  /** Throws IllegalArgumentException if the kind's profile is not valid. */
  public EntityTraits traits(ConfigSubject kind) {
    try {
      return settings().traits(kind);
    } catch (EngineFailure failure) {
      LOGGER.error("The engine failed to apply the config to {}", kind.identity().id(), failure);
      return EntityTraits.UNKNOWN;
    }
  }

  public boolean watches(ConfigSubject observer, ConfigSubject target) {
    try {
      return settings().watches(observer, target);
    } catch (EngineFailure failure) {
      LOGGER.error("The engine failed to say whom {} watches", observer.identity().id(), failure);
      return false;
    }
  }

  /** Whether all that the observer does about the target must wait until it has perceived it. */
  public boolean isGated(ConfigSubject observer, ConfigSubject target) {
    if (!values().vanillaIntegration().gateTargetAcquisition() || !watches(observer, target)) {
      return false;
    }
    EntityTraits traits = traits(observer);
    return !traits.bypass() && !traits.blind();
  }

  /** Why the engine is not in use, or null if it is. */
  @Nullable
  public String whyReduced() {
    return whyReduced;
  }

  public boolean isReduced() {
    return whyReduced != null;
  }

  /** What was wrong with the file when it was last read, or null. */
  @Nullable
  public String fileError() {
    return fileError;
  }

  /** False while the defaults stand in, as no valid file has ever been read. */
  public boolean hasGoodFile() {
    return hasGoodFile;
  }

  /** Gives the engine another chance, reads the file and logs what is wrong. */
  public synchronized void serverStarting() {
    Outcome outcome = load();
    if (whyReduced != null) {
      logReducedMode();
    }
    report(outcome);
  }

  public synchronized Outcome reload(ConfigFile.Contents contents) {
    Outcome outcome = apply(contents);
    report(outcome);
    return outcome;
  }

  public synchronized void fallBackToReducedMode(String reason) {
    whyReduced = reason;
    Outcome outcome = apply(new ConfigFile.Contents(settings.text(), null));
    if (outcome.error() != null) {
      LOGGER.error("{} (the defaults apply)", outcome.error());
      applyDefaults();
    }
    logReducedMode();
  }

  public void tagsChanged() {
    Settings known = settings;
    if (known != null) {
      known.tagsChanged();
    }
  }

  /** It logs nothing: before a server starts, there are no tags to check names against. */
  private synchronized Settings loadIfNeeded() {
    if (settings == null) {
      load();
    }
    return settings;
  }

  private Outcome load() {
    try {
      EngineLibrary.load(gameFolder);
      whyReduced = null;
      applyDefaults();
    } catch (NativeUnavailableException | EngineFailure e) {
      whyReduced = e.getMessage();
      applyDefaults();
    }
    Outcome outcome = apply(file.read());
    hasGoodFile = outcome.error() == null || apply(file.readLastGood()).error() == null;
    return outcome;
  }

  private ConfigReader reader() {
    return isReduced() ? reducedReader : engineReader;
  }

  private void applyDefaults() {
    try {
      settings = reader().read(ConfigFile.defaults(), warning -> {});
    } catch (InvalidConfigException e) {
      throw new IllegalStateException("The default config is not valid", e);
    }
  }

  private Outcome apply(ConfigFile.Contents contents) {
    List<String> warnings = new ArrayList<>();
    if (contents.text() == null) {
      return new Outcome(ConfigFile.NAME + " can't be read: " + contents.failure(), warnings);
    }
    try {
      settings = reader().read(contents.text(), warnings::add);
      return new Outcome(null, warnings);
    } catch (InvalidConfigException e) {
      return new Outcome(e.getMessage(), warnings);
    } catch (EngineFailure e) {
      return new Outcome(ConfigFile.NAME + " can't be read: " + e, warnings);
    }
  }

  private void report(Outcome outcome) {
    fileError = outcome.error();
    outcome.warnings().forEach(warning -> LOGGER.warn("{}", warning));
    if (fileError == null) {
      hasGoodFile = true;
      file.saveLastGood(settings.text());
    } else {
      LOGGER.error("{} (the {} apply)", fileError, hasGoodFile ? "last good settings" : "defaults");
    }
  }

  private void logReducedMode() {
    LOGGER.warn(
        "Aperi Oculos runs in reduced mode, with plain sight and hearing only: {}", whyReduced);
  }
}
