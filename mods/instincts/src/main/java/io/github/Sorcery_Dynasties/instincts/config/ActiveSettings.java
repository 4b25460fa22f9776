package io.github.Sorcery_Dynasties.instincts.config;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.Nullable;

/** Reads the config, and keeps the last good settings while it is broken. Any thread may. */
public final class ActiveSettings {
  /** What came of reading the file. With an error, the settings are not the file's. */
  public record Outcome(Settings settings, @Nullable String error, List<String> warnings) {}

  private final ConfigFiles files;
  @Nullable private Settings lastGood;

  public ActiveSettings(ConfigFiles files) {
    this.files = files;
  }

  public synchronized Optional<Outcome> readIfEdited(Settings.KnownNames known) {
    return files.hasSettledChange() ? Optional.of(read(known)) : Optional.empty();
  }

  public synchronized Outcome read(Settings.KnownNames known) {
    List<String> warnings = new ArrayList<>();
    byte[] text;
    try {
      text = files.read();
      lastGood = Settings.parse(text, known, warnings::add);
    } catch (InvalidConfigException e) {
      return refused(e.getMessage());
    } catch (IOException e) {
      return refused(Settings.FILE_NAME + " can't be read: " + e);
    }
    try {
      files.saveLastGood(text);
    } catch (IOException e) {
      warnings.add("If " + Settings.FILE_NAME + " breaks, a restart will lose its settings: " + e);
    }
    return new Outcome(lastGood, null, warnings);
  }

  private Outcome refused(String cause) {
    try {
      if (lastGood == null) {
        lastGood =
            Settings.parse(files.readLastGood(), Settings.KnownNames.UNCHECKED, warning -> {});
      }
      return new Outcome(lastGood, cause + " (the last good settings apply)", List.of());
    } catch (InvalidConfigException | IOException noCopy) {
      return new Outcome(Settings.defaults(), cause + " (the defaults apply)", List.of());
    }
  }
}
