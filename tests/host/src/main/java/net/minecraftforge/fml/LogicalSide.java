package net.minecraftforge.fml;

public enum LogicalSide {
  CLIENT,
  SERVER;

  public boolean isServer() {
    return this == SERVER;
  }
}
