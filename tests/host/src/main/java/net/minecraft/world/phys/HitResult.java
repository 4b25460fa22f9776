package net.minecraft.world.phys;

import aperioculos.host.Srg;

public abstract class HitResult {
  @Srg("f_82445_")
  protected final Vec3 location;

  protected HitResult(Vec3 location) {
    this.location = location;
  }

  @Srg("m_6662_")
  public abstract Type getType();

  @Srg("m_82450_")
  public Vec3 getLocation() {
    return location;
  }

  public enum Type {
    MISS,
    BLOCK,
    ENTITY
  }
}
