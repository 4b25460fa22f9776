package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.instincts.config.Names;
import io.github.Sorcery_Dynasties.instincts.decision.Lead;
import java.util.Set;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.event.entity.living.LivingChangeTargetEvent;

/** Passes what mobs perceive, and the targets that they pick, to their minds. */
public final class PerceptionListeners {
  private final Minds minds;

  public PerceptionListeners(Minds minds) {
    this.minds = minds;
  }

  public void joined(EntityJoinLevelEvent event) {
    Mind mind = event.getEntity() instanceof Mob mob ? minds.equip(mob) : null;
    if (mind != null && event.loadedFromDisk()) {
      SavedSearch.take(mind.mob()).ifPresent(mind::resume);
    }
  }

  public void spotted(TargetSpottedEvent event) {
    if (event.getObserver() instanceof Mob mob && mob.getTarget() == null) {
      notifyOfNews(mob);
    }
  }

  public void awarenessChanged(AwarenessEvent event) {
    if (!(event.getObserver() instanceof Mob mob) || event.getTarget() == null) {
      return;
    }
    if (event instanceof AttackedEvent && AperiOculosAPI.isGated(mob, event.getTarget())) {
      Mind mind = minds.equip(mob);
      if (mind != null && event.getTarget().canBeSeenAsEnemy()) {
        mind.hurtBy(event.getTarget(), Points.of(event.getLastKnownPosition()));
      }
    } else if (event.getMemory().getAlertLevel() != AlertLevel.UNAWARE) {
      notifyOfNews(mob);
    }
  }

  public void heard(VibrationPerceivedEvent event) {
    Entity maker = event.getShooter() != null ? event.getShooter() : event.getSourceEntity();
    // Nearly all that a crowd hears is its own feet.
    if (maker instanceof Mob && event.getGameEvent() == GameEvent.STEP
        || !(event.getListener() instanceof Mob mob)
        || maker instanceof Player player && !player.canBeSeenAsEnemy()) {
      return;
    }
    if (maker instanceof Mob && event.getSoundId().equals(Calls.SOUND)) {
      minds.calls().hear(mob, event);
      return;
    }
    if (maker instanceof Player) {
      notifyOfNews(mob);
    }
    if (event.getEffectiveRange() >= minds.settings().loudRange()) {
      draw(mob, Lead.Kind.LOUD_NOISE, event);
    } else if (!(maker instanceof Mob) && isLure(event)) {
      draw(mob, Lead.Kind.NOISE, event);
    }
  }

  /** Keeps a mob from a target that it has not perceived, as when it is shot from hiding. */
  public void targetChanged(LivingChangeTargetEvent event) {
    LivingEntity target = event.getNewTarget();
    if (target == null
        || !(event.getEntity() instanceof Mob mob)
        || target == Targets.of(mob)
        || !minds.kinds().hasInstinctsNow(mob)) {
      return;
    }
    Mind mind = mob.isAddedToWorld() ? InvestigateGoal.mindOf(mob) : minds.equip(mob);
    if (mind == null) {
      return;
    }
    if (!AperiOculosAPI.isGated(mob, target) || !Targets.isOwnChoice(event)) {
      mind.standAside();
    } else if (!mind.chooses(target)) {
      event.setCanceled(true);
    }
  }

  private boolean isLure(VibrationPerceivedEvent event) {
    return minds.settings().lures().contains(new Names(event.getSoundId().toString(), Set.of()));
  }

  private void draw(Mob mob, Lead.Kind kind, VibrationPerceivedEvent event) {
    Mind mind = minds.equip(mob);
    if (mind != null) {
      mind.hear(new Lead(kind, Points.of(event.getSourcePos())));
    }
  }

  private void notifyOfNews(Mob mob) {
    Mind mind = minds.equip(mob);
    if (mind != null) {
      mind.notifyOfNews();
    }
  }
}
