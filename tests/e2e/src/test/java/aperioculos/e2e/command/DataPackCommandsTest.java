package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Positions and selectors are tried on the real game only. */
class DataPackCommandsTest extends Operator {
  @Test
  void aMobIsAlertedAskedAndMadeToForget() {
    boot(DEFAULTS);
    assertThat(run("awareness", mob, "@s")).containsExactly("None of these mobs knows of Alice");
    assertThat(run("alert", mob, "@s", 0.57)).containsExactly("Mobs that now know of Alice: 1");
    assertThat(run("awareness", mob, "@s"))
        .containsExactly("minecraft:pillager is the most aware of Alice: 0.57");
    assertThat(result).isEqualTo(57);
    assertThat(run("explain", mob, "@s")).anyMatch(line -> line.contains("by aperioculos:command"));

    alice.setLanguage("zh_cn");
    assertThat(run("forget", mob, "@s")).containsExactly("被清除记忆的生物数：1");
    run("forget", mob);
    assertThat(result).isZero();
  }

  @Test
  void withoutAwarenessTheCommandsSayWhy() {
    boot("[awareness]\nenabled = false\n");
    assertThat(run("alert", mob, "@s")).singleElement().asString().contains("[awareness.enabled]");
    server.close();
    bootReduced();
    assertThat(run("awareness", mob, "@s")).singleElement().asString().contains("reduced mode");
  }
}
