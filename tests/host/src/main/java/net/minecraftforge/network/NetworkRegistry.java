package net.minecraftforge.network;

import aperioculos.host.HostOnly;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.network.simple.SimpleChannel;

public class NetworkRegistry {
  /** The version that Forge gives a channel of a client without Forge. */
  private static final String VANILLA = "ALLOWVANILLA";

  private static final List<Predicate<String>> CLIENT_CHECKS = new ArrayList<>();

  private NetworkRegistry() {}

  public static Predicate<String> acceptMissingOr(String version) {
    return List.of(version, VANILLA)::contains;
  }

  public static SimpleChannel newSimpleChannel(
      ResourceLocation name,
      Supplier<String> version,
      Predicate<String> acceptsServer,
      Predicate<String> acceptsClient) {
    CLIENT_CHECKS.add(acceptsClient);
    return new SimpleChannel();
  }

  @HostOnly
  public static boolean admitsVanillaClients() {
    return CLIENT_CHECKS.stream().allMatch(check -> check.test(VANILLA));
  }
}
