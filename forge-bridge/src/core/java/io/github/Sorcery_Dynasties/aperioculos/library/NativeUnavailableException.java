package io.github.Sorcery_Dynasties.aperioculos.library;

/** The native engine cannot be used. The message is the whole story, fit for the log. */
public final class NativeUnavailableException extends Exception {
  private static final long serialVersionUID = 1L;

  NativeUnavailableException(String message) {
    super(message);
  }
}
