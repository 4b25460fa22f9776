package io.github.Sorcery_Dynasties.aperioculos.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The system as the running JVM sees it: an x86-64 JVM on an Arm Mac counts as x86-64. */
record Machine(String system, String processor, Libc libc) {
  /** The C library of a Linux process, known by the files that it has mapped. */
  enum Libc {
    // In this order: a compatibility layer can put glibc's name into a musl process.
    BIONIC("/bionic/libc\\.so|/system/lib(64)?/libc\\.so"),
    MUSL("/ld-musl-|/libc\\.musl-|-linux-musl/libc\\.so"),
    GLIBC("/libc\\.so\\.6|/libc-2\\.[0-9.]+so"),
    UNKNOWN("");

    private final Pattern file;

    Libc(String file) {
      this.file = Pattern.compile(file);
    }

    static Libc among(String mappedFiles) {
      for (Libc libc : values()) {
        if (libc.file.matcher(mappedFiles).find()) {
          return libc;
        }
      }
      return UNKNOWN;
    }

    static Libc ofThisProcess() {
      try {
        return among(Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1));
      } catch (IOException notLinux) {
        return UNKNOWN;
      }
    }
  }

  static Machine current() {
    return new Machine(
        System.getProperty("os.name"), System.getProperty("os.arch"), Libc.ofThisProcess());
  }

  boolean isWindows() {
    return system.startsWith("Windows");
  }

  private boolean isMac() {
    return system.startsWith("Mac");
  }

  private boolean isLinux() {
    return system.equals("Linux");
  }

  /** The jar's folder for exactly this machine. A near match could crash, so there is none. */
  Optional<String> platform() {
    boolean x86 = processor.equals("amd64") || processor.equals("x86_64");
    boolean arm = processor.equals("aarch64") || processor.equals("arm64");
    String suffix = x86 ? "-x86_64" : "-aarch64";
    if (isWindows() && x86) {
      return Optional.of("windows" + suffix);
    }
    if (isMac() && (x86 || arm)) {
      return Optional.of("macos" + suffix);
    }
    if (isLinux() && libc == Libc.GLIBC && (x86 || arm)) {
      return Optional.of("linux" + suffix);
    }
    if (isLinux() && libc == Libc.MUSL && x86) {
      return Optional.of("linux" + suffix + "-musl");
    }
    return Optional.empty();
  }

  String libraryName() {
    if (isWindows()) {
      return "aperioculos.dll";
    }
    return isMac() ? "libaperioculos.dylib" : "libaperioculos.so";
  }

  @Override
  public String toString() {
    String name = system + " " + processor;
    return isLinux() ? name + " with " + libc.name().toLowerCase(Locale.ROOT) + " libc" : name;
  }
}
