package aperioculos.e2e.reduced;

import aperioculos.host.fixture.TestServer;

/** Boots servers that can't have the library. */
final class Modes {
  private static final String SWITCH = "aperioculos.native";

  private Modes() {}

  static TestServer bootReduced(TestServer.Options options) {
    System.setProperty(SWITCH, "false");
    try {
      return options.boot();
    } finally {
      System.clearProperty(SWITCH);
    }
  }

  static boolean saysReduced(String line) {
    return line.startsWith("WARN") && line.contains("reduced mode");
  }
}
