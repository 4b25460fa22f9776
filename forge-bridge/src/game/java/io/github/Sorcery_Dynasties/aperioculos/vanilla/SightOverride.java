package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import io.github.Sorcery_Dynasties.aperioculos.AperiOculos;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.mirror.ClipPath;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;
import net.minecraftforge.event.server.ServerAboutToStartEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;

/**
 * Answers {@code LivingEntity.hasLineOfSight} from the engine, with exactly the game's result. Now
 * and then the game's code runs as well, and the first difference ends the override.
 */
public final class SightOverride {
  /**
   * The state since the server started. When it is not on and there is no reason, the config has it
   * off. {@code answered} counts the engine's answers, of which {@code audited} were compared.
   */
  public record Status(boolean on, @Nullable String whyStoodDown, long answered, long audited) {}

  /** The game's limit. At it and beyond, the game's own rounding decides. */
  public static final double REACH = 128;

  /** A prime, so that the audit does not keep meeting the same mob of a steady crowd. */
  private static final int ANSWERS_PER_AUDIT = 1021;

  /** A question that the engine has answered, and that the game's code is now working on. */
  private record Audit(Thread thread, LivingEntity observer, Entity target, boolean clear) {}

  // Written on the server thread only: the engine answers no other.
  @Nullable private static String whyStoodDown;
  @Nullable private static Audit audit;
  private static long answered;
  private static long audited;
  private static int answersUntilAudit;

  private SightOverride() {}

  public static void register(IEventBus bus) {
    bus.addListener(EventPriority.HIGH, false, ServerAboutToStartEvent.class, event -> start());
  }

  public static Status status() {
    String why = ActiveConfig.whyReduced() != null ? "the mod runs in reduced mode" : whyStoodDown;
    return new Status(why == null && isConfigured(), why, answered, audited);
  }

  /** A {@code LINE} code. Unless it is clear or blocked, the game's code has to run. */
  public static int answer(LivingEntity observer, Entity target) {
    Level level = observer.level();
    LevelPerception perception = LevelPerception.of(level);
    if (perception == null
        || whyStoodDown != null
        || !isConfigured()
        || target.level() != level
        || BlockShapes.standsOnFluids(observer)) {
      return Wire.Codes.LINE_UNSURE;
    }
    double fromX = observer.getX();
    double fromY = observer.getEyeY();
    double fromZ = observer.getZ();
    double toX = target.getX();
    double toY = target.getEyeY();
    double toZ = target.getZ();
    if (!isWithinReach(toX - fromX, toY - fromY, toZ - fromZ)) {
      return Wire.Codes.LINE_UNSURE;
    }
    int line = perception.line(fromX, fromY, fromZ, toX, toY, toZ);
    if (line != Wire.Codes.LINE_CLEAR && line != Wire.Codes.LINE_BLOCKED) {
      return line;
    }
    answered++;
    if (--answersUntilAudit > 0) {
      return line;
    }
    answersUntilAudit = ANSWERS_PER_AUDIT;
    audit = new Audit(Thread.currentThread(), observer, target, line == Wire.Codes.LINE_CLEAR);
    return Wire.Codes.LINE_UNSURE;
  }

  /** Whether {@link #gameAnswered} wants to hear of this call. Any thread may ask. */
  public static boolean isAuditing(LivingEntity observer, Entity target) {
    Audit open = audit;
    return open != null
        && open.thread == Thread.currentThread()
        && open.observer == observer
        && open.target == target;
  }

  public static void gameAnswered(boolean clear) {
    Audit open = audit;
    audit = null;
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

  private static void start() {
    audit = null;
    answered = 0;
    audited = 0;
    answersUntilAudit = 0;
    whyStoodDown = ClipPath.foreignChange().orElse(null);
    if (whyStoodDown != null && isConfigured()) {
      logStandDown();
    }
  }

  private static void logStandDown() {
    AperiOculos.LOGGER.warn(
        "overrideVanillaHasLineOfSight stands down, and the game's own code answers: {}",
        whyStoodDown);
  }

  private static boolean isConfigured() {
    return ActiveConfig.settings().values().vanillaIntegration().overrideVanillaHasLineOfSight();
  }

  private static boolean isWithinReach(double x, double y, double z) {
    return x * x + y * y + z * z < REACH * REACH;
  }
}
