package io.github.Sorcery_Dynasties.aperioculos.server;

import io.github.Sorcery_Dynasties.aperioculos.mirror.ClipPath;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds the engine's answers for {@code hasLineOfSight} to the game's own, from a server's start to
 * its stop. Written on the server thread only: the engine answers no other.
 */
public final class OverrideAudit {
  private static final Logger LOGGER = LoggerFactory.getLogger(OverrideAudit.class);

  /** A prime, so that the audit does not keep meeting the same mob of a steady crowd. */
  private static final int ANSWERS_PER_AUDIT = 1021;

  /**
   * When it is not on and there is no reason, the config has it off. {@code answered} counts the
   * engine's answers, of which {@code audited} were compared.
   */
  public record Status(boolean on, @Nullable String whyStoodDown, long answered, long audited) {}

  /** A question that the engine has answered, and that the game's code is now working on. */
  private record Comparison(Thread thread, LivingEntity observer, Entity target, boolean clear) {}

  private final ActiveConfig config;
  @Nullable private String whyStoodDown = ClipPath.foreignChange().orElse(null);
  @Nullable private Comparison pending;
  private long answered;
  private long audited;
  private int answersUntilAudit;

  OverrideAudit(ActiveConfig config) {
    this.config = config;
    if (whyStoodDown != null && isConfigured()) {
      logStandDown();
    }
  }

  public boolean isOverrideOn() {
    return whyStoodDown == null && isConfigured();
  }

  public Status status() {
    String why = config.isReduced() ? "the mod runs in reduced mode" : whyStoodDown;
    return new Status(why == null && isConfigured(), why, answered, audited);
  }

  /** Returns whether the game's code has to answer as well, and tell {@link #gameAnswered}. */
  public boolean engineAnswered(LivingEntity observer, Entity target, boolean clear) {
    answered++;
    if (--answersUntilAudit > 0) {
      return false;
    }
    answersUntilAudit = ANSWERS_PER_AUDIT;
    pending = new Comparison(Thread.currentThread(), observer, target, clear);
    return true;
  }

  /** Whether {@link #gameAnswered} wants to hear of this call. Any thread may ask. */
  public boolean isWaitingFor(LivingEntity observer, Entity target) {
    Comparison open = pending;
    return open != null
        && open.thread == Thread.currentThread()
        && open.observer == observer
        && open.target == target;
  }

  /** The first difference ends the override. */
  public void gameAnswered(boolean clear) {
    Comparison open = pending;
    pending = null;
    audited++;
    if (clear != open.clear) {
      whyStoodDown =
          "the game found the line from %s to %s in %s %s, and the engine did not"
              .formatted(
                  open.observer.getEyePosition(),
                  open.target.getEyePosition(),
                  open.observer.level().dimension().location(),
                  clear ? "clear" : "blocked");
      logStandDown();
    }
  }

  private void logStandDown() {
    LOGGER.warn(
        "overrideVanillaHasLineOfSight stands down, and the game's own code answers: {}",
        whyStoodDown);
  }

  private boolean isConfigured() {
    return config.values().vanillaIntegration().overrideVanillaHasLineOfSight();
  }
}
