package io.github.Sorcery_Dynasties.aperioculos.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.Sorcery_Dynasties.aperioculos.library.Machine.Libc;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways that loading fails in the field, on real folders and with a scripted linker. */
class NativeLoaderTest {
  @TempDir Path game;
  @TempDir Path temp;
  @TempDir Path other;

  private final Map<String, String> settings = new HashMap<>();
  private final List<Path> linked = new ArrayList<>();
  private Machine machine = new Machine("Linux", "amd64", Libc.GLIBC);
  private byte[] library = "machine code".getBytes(StandardCharsets.UTF_8);
  private Predicate<Path> refused = file -> false;

  @BeforeEach
  void setTempFolder() {
    settings.put("java.io.tmpdir", temp.toString());
  }

  private NativeLoader loader() {
    return new NativeLoader(
        machine,
        settings::get,
        name -> library == null ? null : new ByteArrayInputStream(library),
        file -> {
          if (refused.test(file)) {
            throw new UnsatisfiedLinkError(file + ": failed to map segment");
          }
          linked.add(file);
        });
  }

  private Path load() throws NativeUnavailableException {
    return loader().loadAndTest(game, () -> {});
  }

  private void assertUnavailable(String... parts) {
    assertThatThrownBy(this::load)
        .isInstanceOf(NativeUnavailableException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void noexecFoldersArePassedOverInOrder() throws Exception {
    settings.put(NativeLoader.FOLDER, other.toString());
    assertThat(load()).startsWith(other).hasBinaryContent(library);
    refused = file -> file.startsWith(other);
    assertThat(load()).startsWith(game).hasBinaryContent(library);
    refused = file -> !file.startsWith(temp);
    assertThat(load()).startsWith(temp).hasBinaryContent(library);
  }

  @Test
  void unwritableAndImpossibleFoldersArePassedOver() throws Exception {
    settings.put(NativeLoader.FOLDER, "no\0path");
    // Unlike a permission, a file in the way also stops root.
    Files.createFile(game.resolve(".aperioculos"));
    assertThat(load()).startsWith(temp);
  }

  @Test
  void oneMessageHasPlatformPathsAndCauses() throws IOException {
    Files.createFile(game.resolve(".aperioculos"));
    refused = file -> true;
    assertUnavailable(
        "Linux amd64 with glibc",
        game.toString(),
        temp.toString(),
        "java.nio.file.",
        "failed to map segment",
        NativeLoader.FOLDER);
  }

  @Test
  void windowsKeepsAFolderOutsideTheUsersOwn() throws Exception {
    machine = new Machine("Windows 11", "amd64", Libc.UNKNOWN);
    settings.put("user.name", "张三");
    settings.put("ProgramData", other.toString());
    refused = file -> !file.startsWith(other);
    assertThat(other.relativize(load()).toString()).matches("\\p{ASCII}+aperioculos\\.dll");
  }

  @Test
  void anIntactFileIsReusedUntouched() throws Exception {
    Path first = load();
    Files.setLastModifiedTime(first, FileTime.fromMillis(86_400_000));
    assertThat(load()).isEqualTo(first);
    assertThat(Files.getLastModifiedTime(first).toMillis()).isEqualTo(86_400_000);
    assertThat(first.getParent().toFile().list()).containsExactly("libaperioculos.so");
  }

  @Test
  void anotherVersionGetsAnotherFolder() throws Exception {
    Path first = load();
    library = new byte[] {1, 2, 3};
    assertThat(load()).isNotEqualTo(first);
    assertThat(first).hasContent("machine code");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "machine", "machine cod3", "machine code and more"})
  void aDamagedFileIsReplaced(String damaged) throws Exception {
    Path first = load();
    Files.writeString(first, damaged);
    assertThat(load()).isEqualTo(first).hasBinaryContent(library);
  }

  @Test
  void aFileThatAntivirusRemovedComesBackUnderTheSameName() throws Exception {
    Path first = load();
    refused = file -> file.toFile().delete();
    assertUnavailable(first.toString());
    refused = file -> false;
    assertThat(load()).isEqualTo(first).hasBinaryContent(library);
  }

  @Test
  void nothingIsExtractedOrLinkedOnAnUnsupportedMachine() {
    machine = new Machine("Linux", "aarch64", Libc.BIONIC);
    assertUnavailable("aarch64 with bionic", "no library is built");
    assertThat(linked).isEmpty();
    assertThat(game).isEmptyDirectory();
  }

  @Test
  void aUsersOwnBuildServesAnUnsupportedMachine() throws Exception {
    machine = new Machine("Linux", "riscv64", Libc.GLIBC);
    settings.put(NativeLoader.FOLDER, other.toString());
    Path own = Files.writeString(other.resolve("libaperioculos.so"), "own build");
    assertThat(load()).isEqualTo(own).hasContent("own build");
  }

  @Test
  void aJarBuiltForAnotherMachineSaysSo() {
    library = null;
    assertUnavailable("without /aperioculos/natives/linux-x86_64/libaperioculos.so");
  }

  @ParameterizedTest
  @ValueSource(strings = {"false", "FALSE", " false "})
  void thePropertyForcesReducedMode(String value) {
    settings.put(NativeLoader.ENABLED, value);
    assertUnavailable("-Daperioculos.native=false");
    assertThat(linked).isEmpty();
  }

  @Test
  void theSelfTestRunsOnEveryCallAndTheLibraryLoadsOnce() throws Exception {
    NativeLoader loader = loader();
    List<Runnable> failing =
        List.of(
            () -> {
              throw new IllegalStateException("wrong answer");
            },
            () -> {
              throw new UnsatisfiedLinkError("wrong answer");
            },
            () -> {
              throw new ExceptionInInitializerError(new IllegalStateException("wrong answer"));
            });
    for (Runnable selfTest : failing) {
      assertThatThrownBy(() -> loader.loadAndTest(game, selfTest))
          .isInstanceOf(NativeUnavailableException.class)
          .hasMessageContainingAll("self-test", "wrong answer", game.toString());
    }
    Path file = loader.loadAndTest(game, () -> {});
    assertThat(linked).containsExactly(file);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theFolderInTempIsClosedToOtherUsers() throws IOException {
    assertThat(Files.getPosixFilePermissions(SafeFiles.privateFolder(temp, "steve")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anotherUsersFolderIsRefused() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a folder away");
    Files.setAttribute(SafeFiles.privateFolder(temp, "steve"), "unix:uid", 12345);
    assertThatThrownBy(() -> SafeFiles.privateFolder(temp, "steve"))
        .hasMessageContaining("another user");
  }
}
