package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** Has the engine read a config, and check its names against the running game. */
public final class EngineConfigReader implements ConfigReader {
  private record Report(
      @Nullable String error,
      List<String> warnings,
      ConfigValues config,
      Conditions.Report conditions) {}

  private final Supplier<?> knownNames;

  /** {@code knownNames} gives the engine's {@code KnownNames}, as an object for Gson. */
  public EngineConfigReader(Supplier<?> knownNames) {
    this.knownNames = knownNames;
  }

  @Override
  public Settings read(byte[] text, Consumer<String> warnings) throws InvalidConfigException {
    byte[] fileName = ConfigFile.NAME.getBytes(StandardCharsets.UTF_8);
    byte[] names = Json.bytes(knownNames.get());
    Report report;
    try {
      report = Json.parse(Native.checkConfig(fileName, text, names), Report.class);
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
    if (report.error() != null) {
      throw new InvalidConfigException(report.error());
    }
    report.warnings().forEach(warnings);
    return new Settings(
        text,
        report.config(),
        report.conditions().toTests(),
        kind -> traits(text, kind),
        (observer, target) -> watches(text, observer, target));
  }

  private static EntityTraits traits(byte[] text, ConfigSubject kind) {
    byte[] described = kind.toJson();
    try {
      return Json.parse(Native.traits(text, described), EntityTraits.class);
    } catch (IllegalArgumentException badProfile) {
      throw badProfile;
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  private static boolean watches(byte[] text, ConfigSubject observer, ConfigSubject target) {
    try {
      return Native.watches(text, observer.toJson(), target.toJson());
    } catch (RuntimeException e) {
      throw new EngineFailure(e);
    }
  }
}
