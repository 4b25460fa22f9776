package io.github.Sorcery_Dynasties.aperioculos.game;

/** Where percepts leave the bridge: the mod loader's events. */
public interface PerceptSink {
  /** Called on the server thread, between questions. It lets no listener's exception through. */
  void report(Percept percept);
}
