package io.github.Sorcery_Dynasties.aperioculos.adapters;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import org.slf4j.Logger;

/** Keeps one mod's failures from the server, and stays off once that mod proves to have changed. */
final class Adapter {
  private static final Logger LOGGER = LogUtils.getLogger();

  private final String modId;
  private volatile boolean off;

  interface Call {
    void run() throws Throwable;
  }

  Adapter(String modId) {
    this.modId = modId;
  }

  void run(Call call) {
    if (off) {
      return;
    }
    try {
      call.run();
    } catch (LinkageError | ReflectiveOperationException | ClassCastException e) {
      off = true;
      LOGGER.warn("This version of {} is unknown, so mobs do not hear it: {}", modId, e.toString());
    } catch (Throwable e) {
      ModErrors.report(e, this, "in the adapter for " + modId + ", so mobs missed a noise");
    }
  }
}
