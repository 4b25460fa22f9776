package net.minecraft.world.entity.ai.control;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.Mob;

/** Without gravity a jump moves nothing, so it is only counted. */
public class JumpControl {
  @HostOnly public int jumps;

  public JumpControl(Mob mob) {}

  @Srg("m_24901_")
  public void jump() {
    jumps++;
  }
}
