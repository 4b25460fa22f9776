package aperioculos.gametest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.server.MinecraftServer;
import net.minecraftforge.fml.ModList;
import net.minecraftforge.fml.loading.FMLPaths;

/** Switches Instincts on and off as an operator would: by its config file and its command. */
public final class InstinctsConfig {
  public static final String MOD_ID = "aperioculos_instincts";

  private static final String OFF = "[mobs]\nentities = []\n[meter]\nenabled = false\n";
  private static final Path FILE = FMLPaths.CONFIGDIR.get().resolve("aperioculos-instincts.toml");

  private InstinctsConfig() {}

  /** The mod writes the file that it ships in place of a missing one. */
  public static void useShipped(GameTestHelper test) {
    test.assertTrue(isInstalled(), "Expected the Instincts jar");
    try {
      Files.deleteIfExists(FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    reload(test);
  }

  public static void switchOff(GameTestHelper test) {
    if (isInstalled()) {
      try {
        Files.writeString(FILE, OFF);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      reload(test);
    }
  }

  public static boolean isInstalled() {
    return ModList.get().isLoaded(MOD_ID);
  }

  private static void reload(GameTestHelper test) {
    MinecraftServer server = test.getLevel().getServer();
    int result =
        server
            .getCommands()
            .performPrefixedCommand(server.createCommandSourceStack(), "instincts reload");
    test.assertTrue(result > 0, "Expected Instincts to take its config");
  }
}
