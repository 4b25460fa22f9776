package net.minecraft.world.entity.ai.goal;

import aperioculos.host.Srg;
import java.util.EnumSet;

public abstract class Goal {
  private EnumSet<Flag> flags = EnumSet.noneOf(Flag.class);

  @Srg("m_8036_")
  public abstract boolean canUse();

  @Srg("m_8045_")
  public boolean canContinueToUse() {
    return canUse();
  }

  @Srg("m_8056_")
  public void start() {}

  @Srg("m_8041_")
  public void stop() {}

  @Srg("m_183429_")
  public boolean requiresUpdateEveryTick() {
    return false;
  }

  @Srg("m_8037_")
  public void tick() {}

  @Srg("m_7021_")
  public void setFlags(EnumSet<Flag> flags) {
    this.flags = flags.clone();
  }

  @Srg("m_7684_")
  public EnumSet<Flag> getFlags() {
    return flags;
  }

  /** A control that only one running goal can hold. */
  public enum Flag {
    MOVE,
    LOOK,
    JUMP,
    TARGET
  }
}
