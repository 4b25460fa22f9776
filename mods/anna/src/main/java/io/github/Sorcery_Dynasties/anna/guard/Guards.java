package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import java.util.Optional;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/** Makes a guard of any mob with the tag {@code anna}. */
public final class Guards {
  private static final String TAG = "anna";

  /** The game announces no change of tags. */
  private static final int TAG_CHECK_TICKS = 10;

  /** Ahead of every goal of the game, some of which have a priority below 0. */
  private static final int PRIORITY = Integer.MIN_VALUE;

  /** The entity has a mind of its own, which the tag does not change. */
  public static boolean isGuard(Entity entity) {
    return entity instanceof Mob
        && !(entity instanceof AnnaEntity)
        && entity.getTags().contains(TAG);
  }

  @SubscribeEvent
  public void onJoin(EntityJoinLevelEvent event) {
    if (!event.getLevel().isClientSide()) {
      addGuardGoals(event.getEntity());
    }
  }

  @SubscribeEvent
  public void onServerTick(TickEvent.ServerTickEvent event) {
    if (event.phase != TickEvent.Phase.END) {
      return;
    }
    if (event.getServer().getTickCount() % TAG_CHECK_TICKS == 0) {
      event
          .getServer()
          .getAllLevels()
          .forEach(level -> level.getAllEntities().forEach(this::addGuardGoals));
    }
    ActionBar.INSTANCE.send(event.getServer());
  }

  @SubscribeEvent
  public void onAttacked(AttackedEvent event) {
    if (isGuard(event.getObserver())) {
      goalOf((Mob) event.getObserver()).ifPresent(goal -> goal.onAttacked(event));
    }
  }

  /** The mob keeps its own goals. They wait while ours hold the controls, and resume afterwards. */
  private void addGuardGoals(Entity entity) {
    if (isGuard(entity) && entity instanceof Mob mob && goalOf(mob).isEmpty()) {
      mob.goalSelector.addGoal(PRIORITY, new GuardGoal(mob));
      mob.targetSelector.addGoal(PRIORITY, new NoOwnTargetGoal(mob));
    }
  }

  private static Optional<GuardGoal> goalOf(Mob mob) {
    return mob.goalSelector.getAvailableGoals().stream()
        .map(WrappedGoal::getGoal)
        .filter(GuardGoal.class::isInstance)
        .map(GuardGoal.class::cast)
        .findAny();
  }
}
