package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.mirror.ClipPath;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.OverrideAudit;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;

/**
 * Answers {@code LivingEntity.hasLineOfSight} from the engine, with exactly the game's result. Now
 * and then the game's code runs as well, for the {@link OverrideAudit}.
 */
public final class SightOverride {
  private SightOverride() {}

  /** A {@code LINE} code. Unless it is clear or blocked, the game's code has to run. */
  public static int answer(LivingEntity observer, Entity target) {
    LevelPerception perception = LevelPerception.of(observer.level());
    if (perception == null
        || !perception.overrideAudit().isOverrideOn()
        || target.level() != observer.level()
        || GameCalls.standsOnFluids(observer)) {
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
    boolean isClear = line == Wire.Codes.LINE_CLEAR;
    boolean isAudited =
        (isClear || line == Wire.Codes.LINE_BLOCKED)
            && perception.overrideAudit().engineAnswered(observer, target, isClear);
    return isAudited ? Wire.Codes.LINE_UNSURE : line;
  }

  /** The audit that wants the game's own answer to this call, else null. */
  @Nullable
  public static OverrideAudit auditOf(LivingEntity observer, Entity target) {
    LevelPerception perception = LevelPerception.of(observer.level());
    return perception != null && perception.overrideAudit().isWaitingFor(observer, target)
        ? perception.overrideAudit()
        : null;
  }

  private static boolean isWithinReach(double x, double y, double z) {
    return x * x + y * y + z * z < ClipPath.REACH * ClipPath.REACH;
  }
}
