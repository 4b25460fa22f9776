package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import io.github.Sorcery_Dynasties.aperioculos.mirror.MixinInspector;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.world.entity.ai.behavior.PoiCompetitorScan;
import net.minecraft.world.entity.ai.behavior.SetLookAndInteract;
import net.minecraft.world.entity.ai.memory.NearestVisibleLivingEntities;
import net.minecraft.world.entity.ai.sensing.SecondaryPoiSensor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The game's searches that are skipped when they can find nothing. What a mod does to the game's
 * code lasts as long as the process, and so does standing down.
 */
public enum GameSearch {
  JOB_SITE_RIVALS(PoiCompetitorScan.class),
  INTERACTION_PARTNERS(SetLookAndInteract.class, NearestVisibleLivingEntities.class),
  SECONDARY_JOB_SITES(SecondaryPoiSensor.class);

  private static final Logger LOGGER = LoggerFactory.getLogger(GameSearch.class);

  /** A prime, so that the audit does not keep meeting the same mob of a steady crowd. */
  private static final int SEARCHES_PER_AUDIT = 1021;

  private final String name;
  @Nullable private String whyStoodDown;
  private long needless;

  GameSearch(Class<?>... code) {
    name = code[0].getSimpleName();
    whyStoodDown = Stream.of(code).flatMap(MixinInspector::foreignMixins).findFirst().orElse(null);
  }

  static {
    Stream.of(values()).filter(search -> search.whyStoodDown != null).forEach(GameSearch::log);
  }

  /** How many searches were known to find nothing, the audited ones included. */
  public long needless() {
    return needless;
  }

  /** If not, the game's behaviour is handed on as it is, for the other mod to work on. */
  public boolean isUntouched() {
    return whyStoodDown == null;
  }

  boolean isTakenOver() {
    PerceptionRuntime runtime = PerceptionRuntime.get();
    return isUntouched()
        && runtime.server() != null
        && runtime.config().values().vanillaIntegration().overrideVanillaHasLineOfSight();
  }

  /** Counts a search that can find nothing. Returns whether the game has to run it even so. */
  boolean isAuditDue() {
    return needless++ % SEARCHES_PER_AUDIT == 0;
  }

  void auditFailed() {
    whyStoodDown = "it found something where nothing was expected";
    log();
  }

  private void log() {
    LOGGER.info("The game's {} is no longer skipped: {}", name, whyStoodDown);
  }
}
