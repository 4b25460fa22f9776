package io.github.Sorcery_Dynasties.aperioculos.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.aperioculos.library.Machine.Libc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, GLIBC, linux-x86_64, libaperioculos.so",
    "Linux, amd64, MUSL, linux-x86_64-musl, libaperioculos.so",
    "Linux, aarch64, GLIBC, linux-aarch64, libaperioculos.so",
    "Windows 11, amd64, UNKNOWN, windows-x86_64, aperioculos.dll",
    "Windows Server 2022, amd64, GLIBC, windows-x86_64, aperioculos.dll",
    "Mac OS X, x86_64, UNKNOWN, macos-x86_64, libaperioculos.dylib",
    "Mac OS X, aarch64, UNKNOWN, macos-aarch64, libaperioculos.dylib"
  })
  void supportedMachinesGetTheirOwnBuild(
      String system, String processor, Libc libc, String platform, String library) {
    Machine machine = new Machine(system, processor, libc);
    assertThat(machine.platform()).contains(platform);
    assertThat(machine.libraryName()).isEqualTo(library);
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, aarch64, BIONIC",
    "Linux, amd64, BIONIC",
    "Linux, aarch64, MUSL",
    "Linux, amd64, UNKNOWN",
    "Linux, riscv64, GLIBC",
    "Linux, arm, GLIBC",
    "Windows 10, x86, UNKNOWN",
    "Windows 11, aarch64, UNKNOWN",
    "FreeBSD, amd64, GLIBC"
  })
  void nearMatchesAreNeverGuessed(String system, String processor, Libc libc) {
    assertThat(new Machine(system, processor, libc).platform()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "/usr/lib/x86_64-linux-gnu/libc.so.6, GLIBC",
    "/usr/lib64/libc-2.17.so, GLIBC",
    "/home/musl-fan/libjvm.so /usr/lib/libc.so.6 (deleted), GLIBC",
    "/lib/ld-musl-x86_64.so.1, MUSL",
    "/usr/lib/x86_64-linux-musl/libc.so, MUSL",
    "/usr/glibc-compat/lib/libc.so.6 /lib/ld-musl-x86_64.so.1, MUSL",
    "/apex/com.android.runtime/lib64/bionic/libc.so, BIONIC",
    "/system/lib64/libc.so, BIONIC",
    "/usr/lib/libcrypt.so.1, UNKNOWN"
  })
  void libcIsKnownByTheMappedFiles(String mapped, Libc libc) {
    assertThat(Libc.among(mapped)).isEqualTo(libc);
  }
}
