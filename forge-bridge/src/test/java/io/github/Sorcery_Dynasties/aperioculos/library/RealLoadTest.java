package io.github.Sorcery_Dynasties.aperioculos.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The public entry in JVMs of its own, with a small library of the JDK standing in for ours. */
@Timeout(300)
class RealLoadTest {
  @TempDir Path game;
  @TempDir Path temp;
  @TempDir Path resources;
  private Path bundled;

  /** Loads in as many class loaders as asked, once its input is closed, and prints the files. */
  static final class Starter {
    private Starter() {}

    public static void main(String[] args) throws Exception {
      List<URL> classPath = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        classPath.add(Path.of(entry).toUri().toURL());
      }
      List<Class<?>> loaders = new ArrayList<>();
      for (int i = 0; i < Integer.parseInt(args[1]); i++) {
        var isolated = new URLClassLoader(classPath.toArray(URL[]::new), null);
        loaders.add(Class.forName(NativeLoader.class.getName(), true, isolated));
      }
      System.out.println("ready");
      System.in.readAllBytes();
      Runnable selfTest = () -> {};
      for (Class<?> loader : loaders) {
        var load = loader.getMethod("load", Path.class, Runnable.class);
        System.out.println(load.invoke(null, Path.of(args[0]), selfTest));
      }
    }
  }

  @BeforeEach
  void bundleALibrary() throws IOException {
    Machine machine = Machine.current();
    Path folder = resources.resolve("aperioculos/natives/" + machine.platform().orElseThrow());
    bundled = Files.createDirectories(folder).resolve(machine.libraryName());
    Path jdk = Path.of(System.getProperty("java.home"), machine.isWindows() ? "bin" : "lib");
    Files.copy(jdk.resolve(System.mapLibraryName("syslookup")), bundled);
  }

  private static String origin(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private Process start(int classLoaders) throws Exception {
    List<String> classPath =
        List.of(resources.toString(), origin(Starter.class), origin(NativeLoader.class));
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xint",
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + temp,
                "-cp",
                String.join(File.pathSeparator, classPath),
                Starter.class.getName(),
                game.toString(),
                String.valueOf(classLoaders))
            .redirectErrorStream(true)
            .start();
    // Stops at the line, or at the end if the JVM died.
    assertThat(jvm.inputReader().lines().anyMatch("ready"::equals)).isTrue();
    return jvm;
  }

  private static List<String> finish(Process jvm, int status) throws Exception {
    jvm.getOutputStream().close();
    List<String> lines = jvm.inputReader().lines().toList();
    assertThat(jvm.waitFor()).as("%s", lines).isEqualTo(status);
    return lines;
  }

  private List<Path> extracted() throws IOException {
    try (Stream<Path> files = Files.walk(game)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  @Test
  void sixteenJvmsExtractingAtOnceShareOneFile() throws Exception {
    List<Process> jvms = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      jvms.add(start(1));
    }
    for (Process jvm : jvms) {
      jvm.getOutputStream().close();
    }
    List<String> loaded = new ArrayList<>();
    for (Process jvm : jvms) {
      loaded.addAll(finish(jvm, 0));
    }
    assertThat(extracted()).hasSize(1);
    assertThat(extracted().get(0)).hasSameBinaryContentAs(bundled);
    assertThat(loaded).hasSize(16).containsOnly(extracted().get(0).toString());
  }

  @Test
  void eachClassLoaderGetsItsOwnCopy() throws Exception {
    assertThat(finish(start(3), 0)).hasSize(3).doesNotHaveDuplicates();
    assertThat(extracted()).hasSize(3);
  }

  @Test
  void aLibraryThatTheSystemRejectsEndsInOurMessage() throws Exception {
    Files.writeString(bundled, "not a library");
    assertThat(String.join("\n", finish(start(1), 1)))
        .contains("NativeUnavailableException", "tried " + game, "tried " + temp)
        .contains("UnsatisfiedLinkError");
  }
}
