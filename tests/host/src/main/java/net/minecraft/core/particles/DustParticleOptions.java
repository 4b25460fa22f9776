package net.minecraft.core.particles;

import aperioculos.host.HostOnly;
import org.joml.Vector3f;

public class DustParticleOptions implements ParticleOptions {
  @HostOnly public final Vector3f colour;

  public DustParticleOptions(Vector3f colour, float size) {
    this.colour = colour;
  }
}
