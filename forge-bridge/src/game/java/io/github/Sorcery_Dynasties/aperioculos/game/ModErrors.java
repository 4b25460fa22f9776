package io.github.Sorcery_Dynasties.aperioculos.game;

import com.google.common.base.Throwables;
import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.engine.EngineFailure;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;

/** Logs what other mods' code throws while perception is calling it, once for each cause. */
public final class ModErrors {
  private static final Logger LOGGER = LogUtils.getLogger();
  private static final int MAX_CAUSES = 1024;
  private static final String MODS_LOADER =
      String.valueOf(ModErrors.class.getClassLoader().getName());
  private static final Set<String> NOT_TO_BLAME = Set.of("minecraft", "forge", Platform.MOD_ID);
  private static final Set<List<Object>> LOGGED = ConcurrentHashMap.newKeySet();

  private ModErrors() {}

  /**
   * What is no mod's fault is thrown again.
   *
   * @param source the listener, block or other thing that was called
   * @param consequence where it was thrown and what follows, as the end of a sentence
   */
  public static void report(Throwable thrown, Object source, String consequence) {
    if (thrown instanceof EngineFailure || thrown instanceof OutOfMemoryError) {
      Throwables.throwIfUnchecked(thrown);
    }
    if (LOGGED.size() < MAX_CAUSES && LOGGED.add(List.of(source, thrown.getClass()))) {
      LOGGER.error(
          "{} threw an exception {}. Repeats are not logged.",
          culprit(thrown),
          consequence,
          thrown);
    }
  }

  public static void forgetAll() {
    LOGGED.clear();
  }

  /** The mod that was entered first, not the library that it called. Its module has its id. */
  private static String culprit(Throwable thrown) {
    StackTraceElement[] trace = thrown.getStackTrace();
    StackTraceElement[] here = new Throwable().getStackTrace();
    int i = trace.length - 1;
    // The frames that led to perception, such as those of the mod that asked, are innocent.
    for (int j = here.length - 1; i >= 0 && j >= 0 && trace[i].equals(here[j]); j--) {
      i--;
    }
    for (; i >= 0; i--) {
      String module = trace[i].getModuleName();
      if (module != null
          && !NOT_TO_BLAME.contains(module)
          && MODS_LOADER.equals(trace[i].getClassLoaderName())) {
        return "The mod " + module;
      }
    }
    return trace.length == 0 ? "Another mod" : trace[0].getClassName();
  }
}
