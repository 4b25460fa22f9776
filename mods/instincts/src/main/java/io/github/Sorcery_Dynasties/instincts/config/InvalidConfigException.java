package io.github.Sorcery_Dynasties.instincts.config;

/** The file can't be used at all. The message names the line and the cause. */
public final class InvalidConfigException extends Exception {
  private static final long serialVersionUID = 1;

  InvalidConfigException(String message) {
    super(message);
  }
}
