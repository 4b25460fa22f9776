package io.github.Sorcery_Dynasties.anna;

import io.github.Sorcery_Dynasties.anna.guard.Guards;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.fml.common.Mod;

/** The example AI mod. */
@Mod("anna")
public final class Anna {
  public Anna() {
    MinecraftForge.EVENT_BUS.register(new Guards());
  }
}
