package io.github.Sorcery_Dynasties.aperioculos.mirror;

import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.sensing.Sensing;

/** Asks other mods' hooks on {@code hasLineOfSight}, such as smoke, whether they hide a target. */
public final class SightHooks {
  private record Question(Thread thread, LivingEntity observer, LivingEntity target) {}

  @Nullable private static Question asking;

  private SightHooks() {}

  /** Whether this thread is within {@link #hide}, where nothing but the hooks may block sight. */
  public static boolean isAsking() {
    Question open = asking;
    return open != null && open.thread == Thread.currentThread();
  }

  /** A hook that asks {@code canSee} about this pair must hear yes, or it would never be seen. */
  public static boolean isAskingAbout(LivingEntity observer, LivingEntity target) {
    return isAsking() && asking.observer == observer && asking.target == target;
  }

  /** Server thread only, and only where the way is loaded. */
  public static boolean hide(LivingEntity observer, LivingEntity target) {
    if (!ClipPath.IS_SIGHT_HOOKED
        || observer.getEyePosition().distanceTo(target.getEyePosition()) >= ClipPath.REACH) {
      return false;
    }
    Question before = asking;
    asking = new Question(Thread.currentThread(), observer, target);
    try {
      // The mob's own Sensing would keep this answer for its goals.
      return !(observer instanceof Mob mob
          ? new Sensing(mob).hasLineOfSight(target)
          : observer.hasLineOfSight(target));
    } catch (Throwable thrown) {
      ModErrors.report(thrown, SightHooks.class, "in hasLineOfSight, which then hides nobody");
      return false;
    } finally {
      asking = before;
    }
  }
}
