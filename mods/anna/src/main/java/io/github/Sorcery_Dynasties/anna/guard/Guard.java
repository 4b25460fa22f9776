package io.github.Sorcery_Dynasties.anna.guard;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.Blackboard;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import java.util.Optional;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/** What a guard does about the things that she perceives. */
public final class Guard {
  /** How many ticks she strikes at a remembered position before she searches it. */
  private static final int BLIND_STRIKE_TICKS = 40;

  /** How near to its remembered position a target must still be for a strike to land. */
  private static final double BLIND_STRIKE_RADIUS = 1;

  private final Mob mob;
  private final Eyes eyes;
  private final Threats threats;
  private final Legs legs;
  private final Arms arms;
  @Nullable private Vec3 struckPosition;
  private int blindStrikeTicks;

  public Guard(Mob mob, TargetRules rules) {
    this.mob = mob;
    eyes = new Eyes(mob);
    threats = new Threats(mob, rules);
    legs = new Legs(mob);
    arms = new Arms(mob);
    legs.stop();
  }

  void stop() {
    eyes.close();
    legs.stop();
  }

  /** One tick of standing guard. The stance is empty while she has no target. */
  Optional<Stance> tick() {
    legs.stayAfloat();
    Blackboard known = AperiOculosAPI.getBlackboard(mob);
    Optional<ChosenTarget> chosen = chooseTarget(known);
    if (chosen.isEmpty()) {
      halt();
      faceSuspiciousSound(known);
    }
    return chosen.map(this::engage);
  }

  /** To be asked in every tick. */
  public Optional<ChosenTarget> chooseTarget(Blackboard known) {
    eyes.watchForTaggedTargets();
    return threats.choose(known);
  }

  /** One tick of fighting or pursuit. */
  public Stance engage(ChosenTarget target) {
    return target.inSight() ? fight(target) : pursue(target);
  }

  public void halt() {
    legs.stop();
  }

  public void onAttacked(AttackedEvent event) {
    threats.recordHit(event.getMemory());
    if (event.isFromBlindSide()) {
      legs.stop();
      eyes.turnAtOnce(event.getLastKnownPosition());
      threats.blameNearest(event.getLastKnownPosition()).ifPresent(eyes::watch);
    }
  }

  private void faceSuspiciousSound(Blackboard known) {
    known.getKnownTargets().stream()
        .filter(heard -> heard.getSense() == Sense.HEARING)
        .filter(heard -> heard.getAlertLevel() != AlertLevel.UNAWARE)
        .findFirst()
        .ifPresent(heard -> eyes.turnSlowly(heard.getLastKnownPosition()));
  }

  private Stance fight(ChosenTarget chosen) {
    struckPosition = null;
    eyes.follow(chosen.entity().getEyePosition());
    legs.engage(chosen, threats.isRanged(chosen.entity()));
    if (!arms.canReach(chosen)) {
      return Stance.TARGET_IN_SIGHT;
    }
    arms.strike(chosen.entity());
    return Stance.ATTACKING_IN_SIGHT;
  }

  private Stance pursue(ChosenTarget chosen) {
    Vec3 position = chosen.position();
    if (!position.equals(struckPosition)) {
      struckPosition = position;
      blindStrikeTicks = 0;
    }
    if (arms.canReach(chosen) && blindStrikeTicks < BLIND_STRIKE_TICKS) {
      blindStrikeTicks++;
      eyes.followAbove(position);
      legs.engage(chosen, false);
      LivingEntity target = chosen.entity();
      arms.strike(target.position().distanceTo(position) <= BLIND_STRIKE_RADIUS ? target : null);
      return Stance.ATTACKING_FROM_MEMORY;
    }
    if (legs.hasReached(position)) {
      legs.stop();
      eyes.lookAround();
    } else {
      eyes.followAbove(position);
      legs.walkTo(position);
    }
    return Stance.PURSUING_FROM_MEMORY;
  }
}
