package io.github.Sorcery_Dynasties.aperioculos.settings;

/** A config that can't be used. The message names the file, the line and the cause. */
public final class InvalidConfigException extends Exception {
  private static final long serialVersionUID = 1;

  public InvalidConfigException(String message) {
    super(message);
  }
}
