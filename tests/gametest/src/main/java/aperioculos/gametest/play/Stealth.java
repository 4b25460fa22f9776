package aperioculos.gametest.play;

import aperioculos.gametest.Arena;
import aperioculos.gametest.InstinctsConfig;
import net.minecraft.gametest.framework.GameTestHelper;

/** The two settings that scenes compare. */
enum Stealth {
  /** The preset, and Instincts' shipped config. */
  ON,
  /** The default config, which changes no mob, and no mob with instincts. */
  OFF;

  void apply(GameTestHelper test) {
    Arena.closeCurrent();
    if (this == ON) {
      Arena.configure(test, Arena.preset());
      InstinctsConfig.useShipped(test);
    } else {
      Arena.configure(test, Arena.DEFAULTS);
      InstinctsConfig.switchOff(test);
    }
  }
}
