package io.github.Sorcery_Dynasties.anna;

import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.network.NetworkRegistry;

/**
 * Has Forge turn away a client without the jar when it connects, and name the mod. Such a client
 * could not show her.
 */
final class ClientCheck {
  private static final String VERSION = "1";

  private ClientCheck() {}

  /** Nothing is sent on the channel. A client with the jar may still join a server without it. */
  static void register() {
    NetworkRegistry.newSimpleChannel(
        new ResourceLocation(Anna.MOD_ID, "entity"),
        () -> VERSION,
        NetworkRegistry.acceptMissingOr(VERSION),
        VERSION::equals);
  }
}
