package aperioculos.soak;

import aperioculos.host.fixture.TestServer;
import java.util.List;
import net.minecraft.core.registries.BuiltInRegistries;

/** Edits the config file and the tags, and knows what must be in force. */
final class ConfigChurn {
  /** Every config scans on the multiples of this. */
  static final int COMMON_SCAN_TICKS = 20;

  private static final int TICKS_TO_APPLY = 41;
  private static final List<String> CONFIGS =
      List.of(
          "vision.viewFieldAngle = 180",
          """
          vision.blindEntities = ["#soak:odd"]
          hearing.enableVibrationOcclusion = true
          performance = { visionScanRateTicks = 5 }
          """,
          """
          gradedSight.enabled = true
          awareness.touch = true
          sound = { propagation = true, mergeRepeats = true }
          """,
          """
          vision.viewFieldAngle = 300
          hearing.deafEntities = ["#soak:odd"]
          performance.visionScanRateTicks = 20
          [[profile]]
          entities = ["pillager", "#soak:odd"]
          watches = ["*"]
          """);

  private final Dice dice;
  private String inForce = CONFIGS.get(0);
  private int ticksUntilApplied;
  private long edits;

  ConfigChurn(Dice dice) {
    this.dice = dice;
  }

  String inForce() {
    return inForce;
  }

  boolean isSettled() {
    return ticksUntilApplied <= 0;
  }

  void step(TestServer server) {
    if (--ticksUntilApplied <= 0) {
      dice.sometimes(1500, "config edits", this::edit);
    }
    dice.sometimes(2000, "tag reloads", () -> reloadTag(server));
  }

  private void edit() {
    inForce = dice.pick(CONFIGS);
    ticksUntilApplied = TICKS_TO_APPLY;
    TestServer.writeConfig(inForce);
    // Ticks pass faster here than a file system's clock.
    TestServer.configFile().toFile().setLastModified(++edits * 10_000);
  }

  private void reloadTag(TestServer server) {
    if (dice.oneIn(2)) {
      server.reloadTag(BuiltInRegistries.BLOCK, "aperioculos:see_through", "stone", dice.oneIn(2));
    } else {
      server.reloadTag(BuiltInRegistries.ENTITY_TYPE, "soak:odd", "zombie", dice.oneIn(2));
    }
  }
}
