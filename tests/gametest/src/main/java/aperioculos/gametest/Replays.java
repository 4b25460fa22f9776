package aperioculos.gametest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import net.minecraft.commands.CommandSource;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.Mob;
import net.minecraftforge.fml.loading.FMLPaths;

/** Has {@code aperi} play scenarios, whose expectations must hold. */
final class Replays {
  private Replays() {}

  /** Returns the capture's text. */
  static String ofCapture(Arena arena, Mob observer) {
    MinecraftServer server = arena.level.getServer();
    var console = new Console(new StringBuilder());
    server
        .getCommands()
        .performPrefixedCommand(
            server.createCommandSourceStack().withSource(console),
            "aperioculos capture " + observer.getStringUUID());
    Path file = FMLPaths.GAMEDIR.get().resolve(console.text.toString().split(" ")[1]);
    try {
      String text = Files.readString(file);
      play(arena, file);
      return text;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Deletes the file once it has passed. */
  static void play(Arena arena, Path file) throws IOException {
    Process replay =
        new ProcessBuilder(System.getProperty("aperi.cli"), "run", file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(replay.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    arena.check(replay.onExit().join().exitValue() == 0, file + " to replay: " + output);
    Files.delete(file);
  }

  private record Console(StringBuilder text) implements CommandSource {
    @Override
    public void sendSystemMessage(Component message) {
      text.append(message.getString());
    }

    @Override
    public boolean acceptsSuccess() {
      return true;
    }

    @Override
    public boolean acceptsFailure() {
      return true;
    }

    @Override
    public boolean shouldInformAdmins() {
      return false;
    }
  }
}
