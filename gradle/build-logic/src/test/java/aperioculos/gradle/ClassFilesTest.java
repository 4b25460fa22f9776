package aperioculos.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassFilesTest {
  @TempDir Path folder;

  private File jarWithMob(String content) throws IOException {
    Path jar = folder.resolve("game.jar");
    try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("game/Mob.class"));
      out.write(content.getBytes(UTF_8));
    }
    return jar.toFile();
  }

  private static String readMob(ClassFiles files) throws IOException {
    try (var in = files.open("game/Mob")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Test
  void readingOutlivesAnotherTaskClosingTheSameJar() throws IOException {
    List<File> classpath = List.of(jarWithMob("mob"));
    try (var ours = new ClassFiles(classpath);
        var reading = ours.open("game/Mob")) {
      try (var theirs = new ClassFiles(classpath)) {
        assertThat(readMob(theirs)).isEqualTo("mob");
      }
      assertThat(reading).hasContent("mob");
    }
  }

  @Test
  void theFirstEntryWithTheClassWinsAndAbsentClassesAreNull() throws IOException {
    Path classes = folder.resolve("classes");
    Files.writeString(Files.createDirectories(classes.resolve("game")).resolve("Mob.class"), "own");
    try (var files = new ClassFiles(List.of(classes.toFile(), jarWithMob("mob")))) {
      assertThat(readMob(files)).isEqualTo("own");
      assertThat(files.open("game/Missing")).isNull();
    }
  }

  /** Taken for absent, the class would leave its members under names that no server has. */
  @Test
  void unreadableClassIsAnError() throws IOException {
    File jar = jarWithMob("mob");
    try (var files = new ClassFiles(List.of(jar))) {
      assertThat(files.open("game/Missing")).isNull();
      Files.writeString(jar.toPath(), "no longer a jar");
      assertThatIOException().isThrownBy(() -> readMob(files));
    }
  }
}
