package aperioculos.e2e.command;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.AfterEach;

/** A server with a stone floor at y = 0, and somebody who types commands. */
abstract class Operator {
  static final String DEFAULTS = "[awareness]\nenabled = true\n";

  TestServer server;
  Scene scene;
  Mob mob;
  ServerPlayer alice;

  /** Of the last command. */
  int result;

  static String preset() throws IOException {
    return Files.readString(Path.of("config/stealth.toml"));
  }

  /** A pillager at the origin faces Alice, six blocks along +Z. */
  void boot(String config) {
    boot(TestServer.with().config(config));
    scene.fill(-24, 0, -24, 24, 0, 24, "stone");
    mob = scene.mob("pillager", 0.5, 1, 0.5);
    alice = scene.player("Alice", 0.5, 1, 6.5);
  }

  void boot(TestServer.Options options) {
    server = options.boot();
    scene = server.overworld();
  }

  void bootReduced() {
    System.setProperty("aperioculos.native", "false");
    try {
      boot(DEFAULTS);
    } finally {
      System.clearProperty("aperioculos.native");
    }
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  /** Alice types these words after /aperioculos. An entity stands for its UUID. */
  List<String> run(Object... words) {
    return runAs(alice, 2, words);
  }

  List<String> runAs(ServerPlayer caller, int permission, Object... words) {
    List<String> chat = new ArrayList<>();
    var source =
        new CommandSourceStack(
            server.minecraft(), caller, permission, line -> chat.add(line.getString()));
    String command =
        Stream.of(words)
            .map(word -> String.valueOf(word instanceof Entity entity ? entity.getUUID() : word))
            .collect(Collectors.joining(" ", "/aperioculos ", ""));
    result = server.minecraft().getCommands().performPrefixedCommand(source, command);
    return chat;
  }
}
