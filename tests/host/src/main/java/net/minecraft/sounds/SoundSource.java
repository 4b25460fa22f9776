package net.minecraft.sounds;

public enum SoundSource {
  MASTER,
  MUSIC,
  RECORDS,
  WEATHER,
  BLOCKS,
  HOSTILE,
  NEUTRAL,
  PLAYERS,
  AMBIENT,
  VOICE
}
