package net.minecraft.world.level.levelgen;

/** Only to compile against: the host never makes one. */
public abstract class Heightmap {

  private Heightmap() {}

  public enum Types {
    MOTION_BLOCKING
  }
}
