package io.github.Sorcery_Dynasties.aperioculos.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Loads the library from the first folder where that works, and tests it before it is trusted. */
public final class NativeLoader {
  static final String ENABLED = "aperioculos.native";
  static final String FOLDER = "aperioculos.nativeDir";

  /** A JVM lends each file to one class loader only, so further class loaders get copies. */
  private static final int MAX_COPIES = 64;

  private static final NativeLoader INSTANCE =
      new NativeLoader(
          Machine.current(),
          name -> System.getProperty(name, System.getenv(name)),
          NativeLoader.class::getResourceAsStream,
          file -> System.load(file.toString()));

  private final Machine machine;
  private final UnaryOperator<String> settings;
  private final Function<String, InputStream> resources;
  private final Consumer<Path> linker;
  private final List<String> failures = new ArrayList<>();
  private Path loaded;

  /** {@code settings} looks up system properties and environment variables. */
  NativeLoader(
      Machine machine,
      UnaryOperator<String> settings,
      Function<String, InputStream> resources,
      Consumer<Path> linker) {
    this.machine = machine;
    this.settings = settings;
    this.resources = resources;
    this.linker = linker;
  }

  /**
   * Loads the library unless this class loader already has it, then runs {@code selfTest}.
   *
   * @return the library's file
   * @throws NativeUnavailableException if nothing loads, or the self-test throws
   */
  public static Path load(Path gameFolder, Runnable selfTest) throws NativeUnavailableException {
    return INSTANCE.loadAndTest(gameFolder, selfTest);
  }

  synchronized Path loadAndTest(Path gameFolder, Runnable selfTest)
      throws NativeUnavailableException {
    failures.clear();
    if (setting(ENABLED).equalsIgnoreCase("false")) {
      throw unavailable("switched off by -D" + ENABLED + "=false");
    }
    if (loaded == null && !loadUsersOwn()) {
      loadBundled(gameFolder);
    }
    try {
      selfTest.run();
    } catch (RuntimeException | LinkageError | AssertionError e) {
      throw unavailable(loaded + " failed its self-test: " + describe(e));
    }
    return loaded;
  }

  /** A library put straight into the override folder serves machines that the jar does not. */
  private boolean loadUsersOwn() {
    String folder = setting(FOLDER);
    if (!folder.isEmpty()) {
      try {
        Path file = Path.of(folder, machine.libraryName());
        if (Files.exists(file)) {
          link(file);
        }
      } catch (RuntimeException | LinkageError e) {
        failures.add(folder + ": " + describe(e));
      }
    }
    return loaded != null;
  }

  private void loadBundled(Path gameFolder) throws NativeUnavailableException {
    byte[] library = bundled();
    for (Destination destination : destinations(gameFolder)) {
      try {
        Path folder = Path.of(destination.folder());
        extractAndLink(
            destination.shared() ? SafeFiles.privateFolder(folder, setting("user.name")) : folder,
            library);
        return;
      } catch (IOException | RuntimeException | LinkageError e) {
        failures.add(destination.folder() + ": " + describe(e));
      }
    }
    throw unavailable(
        "no folder worked; -D" + FOLDER + "=FOLDER names one that is writable and executable");
  }

  private byte[] bundled() throws NativeUnavailableException {
    String platform =
        machine.platform().orElseThrow(() -> unavailable("no library is built for this platform"));
    String name = "/aperioculos/natives/" + platform + "/" + machine.libraryName();
    try (InputStream in = resources.apply(name)) {
      if (in == null) {
        throw unavailable("this jar was built without " + name);
      }
      return in.readAllBytes();
    } catch (IOException | RuntimeException e) {
      throw unavailable("cannot read " + name + " from the jar: " + describe(e));
    }
  }

  /** The folder is kept as text, since even making a path of it can fail. */
  private record Destination(String folder, boolean shared) {}

  private List<Destination> destinations(Path gameFolder) {
    List<Destination> destinations = new ArrayList<>();
    destinations.add(new Destination(setting(FOLDER), false));
    destinations.add(
        new Destination(gameFolder.resolve(".aperioculos").toAbsolutePath().toString(), false));
    destinations.add(new Destination(setting("java.io.tmpdir"), true));
    if (machine.isWindows()) {
      // The two above are usually under the user's name, which the JVM may be unable to spell.
      destinations.add(new Destination(setting("ProgramData"), true));
    }
    destinations.removeIf(destination -> destination.folder().isEmpty());
    return destinations;
  }

  private void extractAndLink(Path folder, byte[] library) throws IOException {
    String fingerprint = SafeFiles.fingerprint(library);
    for (int copy = 1; loaded == null; copy++) {
      String name = copy == 1 ? fingerprint : fingerprint + "-" + copy;
      Path file = folder.resolve(name).resolve(machine.libraryName());
      SafeFiles.write(file, library);
      try {
        link(file);
      } catch (UnsatisfiedLinkError e) {
        if (copy == MAX_COPIES || !e.toString().contains("another classloader")) {
          throw e;
        }
      }
    }
  }

  private void link(Path file) {
    linker.accept(file.toAbsolutePath());
    loaded = file.toAbsolutePath();
  }

  private String setting(String name) {
    String value = settings.apply(name);
    return value == null ? "" : value.strip();
  }

  private static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure.toString() : failure + ", caused by " + cause;
  }

  private NativeUnavailableException unavailable(String reason) {
    StringBuilder message = new StringBuilder("The native engine is unavailable on ");
    message.append(machine).append(": ").append(reason);
    failures.forEach(failure -> message.append("\n  tried ").append(failure));
    return new NativeUnavailableException(message.toString());
  }
}
