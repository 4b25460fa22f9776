package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import net.minecraft.ChatFormatting;

/** Writes the files of {@code capture} and {@code blocks}, and tells the caller about them. */
record SavedFiles(Chat chat) {
  private static final String BLOCKS_FILE = "aperioculos-blocks.toml";
  private static final String CAPTURE_FOLDER = "aperioculos-captures";
  private static final int MAX_CAPTURES = 100;

  /** The most that {@code aperi} reads. */
  private static final int MAX_CAPTURE_BYTES = 8 << 20;

  private record BlocksFile(String text, int saved, int leftOut) {}

  /** Returns the number of expectations. */
  int saveCapture(Answer.Capture capture) {
    byte[] text = capture.text().getBytes(StandardCharsets.UTF_8);
    if (text.length > MAX_CAPTURE_BYTES) {
      throw new CommandFailure("tooLarge", MAX_CAPTURE_BYTES >> 20);
    }
    String name =
        IntStream.rangeClosed(1, MAX_CAPTURES)
            .mapToObj(number -> CAPTURE_FOLDER + "/capture-" + number + ".toml")
            .filter(path -> !Files.exists(inGameFolder(path)))
            .findFirst()
            .orElseThrow(() -> new CommandFailure("folderFull", CAPTURE_FOLDER, MAX_CAPTURES));
    write(name, text);
    chat.say("capture.saved", name, capture.expectations(), (text.length + 1023) / 1024);
    warnOfAny("capture.leftOut", capture.leftOut());
    return capture.expectations();
  }

  /** Returns the number of blocks. */
  int saveBlocks() {
    Questions.requireEngine();
    var file = Json.parse(Native.blocksFile(Json.bytes(PackBlocks.read())), BlocksFile.class);
    write(BLOCKS_FILE, file.text.getBytes(StandardCharsets.UTF_8));
    chat.say("blocks.saved", BLOCKS_FILE, file.saved);
    warnOfAny("blocks.leftOut", file.leftOut);
    return file.saved;
  }

  private static Path inGameFolder(String name) {
    return PerceptionRuntime.get().platform().gameFolder().resolve(name);
  }

  private void write(String name, byte[] text) {
    Path file = inGameFolder(name);
    try {
      // The server's folder may be a link, which createDirectories refuses.
      if (!Files.isDirectory(file.getParent())) {
        Files.createDirectories(file.getParent());
      }
      Files.write(file, text);
    } catch (IOException e) {
      throw new CommandFailure("unwritable", name, e);
    }
  }

  private void warnOfAny(String key, int count) {
    if (count > 0) {
      chat.line(ChatFormatting.YELLOW, chat.messages().text(key, count));
    }
  }
}
