package net.minecraft.world.effect;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;

public class MobEffectInstance {
  private final MobEffect effect;
  private int ticksLeft;

  /** A duration of -1 has no end. */
  public MobEffectInstance(MobEffect effect, int duration) {
    this.effect = effect;
    ticksLeft = duration;
  }

  @Srg("m_19544_")
  public MobEffect getEffect() {
    return effect;
  }

  /** Counts one tick off. */
  @HostOnly
  public boolean expires() {
    return ticksLeft != -1 && --ticksLeft <= 0;
  }
}
