package io.github.Sorcery_Dynasties.aperioculos.game;

/** Added to every player. */
public interface ServerPlayerExtension {
  /** The game's own copy is lost at a respawn, and the client does not repeat it. */
  String aperioculos$language();
}
