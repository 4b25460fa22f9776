package io.github.Sorcery_Dynasties.aperioculos.engine;

/** The engine has failed. Unlike another mod's exception, this must never reach the server. */
public final class EngineFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public EngineFailure(String message) {
    super(message);
  }

  public EngineFailure(RuntimeException cause) {
    super(cause.getMessage(), cause);
  }
}
