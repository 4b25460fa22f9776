package net.minecraftforge.network;

public enum NetworkDirection {
  PLAY_TO_SERVER,
  PLAY_TO_CLIENT
}
