package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.library.SafeFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.annotation.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The user's config file. It is created if missing, and otherwise only read. Beside it lies a copy
 * of its last valid text. Only {@link #read} and {@link #readLastGood} wait for the disk.
 */
public final class ConfigFile {
  public static final String NAME = "aperioculos-common.toml";

  private static final Logger LOGGER = LoggerFactory.getLogger(ConfigFile.class);

  /** One more than a config may hold, so that the parser refuses a longer one. */
  private static final int MAX_BYTES_READ = (1 << 20) + 1;

  /** The file's bytes, or why they can't be had. */
  public record Contents(@Nullable byte[] text, @Nullable IOException failure) {}

  /** One look at the disk. It has contents only if the file was read. */
  private record Poll(long stamp, @Nullable Contents contents) {}

  private final Path path;
  private final Path packDefault;
  private final Path lastGood;
  private final Executor diskThreads;
  private CompletableFuture<Void> lastWrite = CompletableFuture.completedFuture(null);
  @Nullable private CompletableFuture<Poll> runningPoll;
  private long stampRead;
  private long stampSeen;

  public ConfigFile(Path gameFolder, Path configFolder, Executor diskThreads) {
    path = configFolder.resolve(NAME);
    packDefault = gameFolder.resolve("defaultconfigs").resolve(NAME);
    lastGood = configFolder.resolve(NAME + ".last-good");
    this.diskThreads = diskThreads;
  }

  /** The commented file that the jar carries. */
  public static byte[] defaults() {
    try (InputStream bytes = ConfigFile.class.getResourceAsStream("/aperioculos/" + NAME)) {
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Contents read() {
    runningPoll = null;
    return accept(readOrCreate());
  }

  /** Starts to look for an edit, unless the last look is still waiting for the disk. */
  public void startPoll() {
    if (runningPoll == null) {
      long read = stampRead;
      long seen = stampSeen;
      runningPoll = CompletableFuture.supplyAsync(() -> poll(read, seen), diskThreads);
    }
  }

  /** The edit that a finished poll has found, else null. */
  @Nullable
  public Contents takeEdit() {
    CompletableFuture<Poll> poll = runningPoll;
    if (poll == null || !poll.isDone()) {
      return null;
    }
    runningPoll = null;
    return accept(poll.join());
  }

  public Contents readLastGood() {
    return contentsOf(lastGood);
  }

  public void saveLastGood(byte[] text) {
    Runnable write =
        () -> {
          try {
            SafeFiles.write(lastGood, text);
          } catch (IOException e) {
            LOGGER.warn("If {} breaks, a restart will lose its settings: {}", NAME, e.toString());
          }
        };
    lastWrite = lastWrite.thenRunAsync(write, diskThreads);
  }

  /** An editor is done once two looks in a row find the file the same. */
  private Poll poll(long read, long seen) {
    long stamp = stamp();
    return stamp != read && stamp == seen ? readOrCreate() : new Poll(stamp, null);
  }

  @Nullable
  private Contents accept(Poll poll) {
    stampSeen = poll.stamp;
    if (poll.contents != null) {
      stampRead = poll.stamp;
    }
    return poll.contents;
  }

  private Poll readOrCreate() {
    try {
      if (!Files.exists(path)) {
        create();
      }
      return new Poll(stamp(), contentsOf(path));
    } catch (IOException e) {
      return new Poll(stamp(), new Contents(null, e));
    }
  }

  private static Contents contentsOf(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return new Contents(bytes.readNBytes(MAX_BYTES_READ), null);
    } catch (IOException e) {
      return new Contents(null, e);
    }
  }

  private long stamp() {
    File file = path.toFile();
    return file.lastModified() * MAX_BYTES_READ + file.length();
  }

  private void create() throws IOException {
    if (Files.isRegularFile(packDefault)) {
      Files.copy(packDefault, path);
    } else {
      Files.write(path, defaults());
    }
  }
}
