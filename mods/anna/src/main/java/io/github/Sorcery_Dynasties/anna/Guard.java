package io.github.Sorcery_Dynasties.anna;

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
final class Guard {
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

  Guard(Mob mob) {
    this.mob = mob;
    eyes = new Eyes(mob);
    threats = new Threats(mob);
    legs = new Legs(mob);
    arms = new Arms(mob);
    legs.halt();
  }

  void dismiss() {
    eyes.close();
    legs.halt();
  }

  /** One tick of duty. The stance is empty while she has no target. */
  Optional<Stance> act() {
    eyes.watchForTaggedTargets();
    legs.stayAfloat();
    Blackboard known = AperiOculosAPI.getBlackboard(mob);
    Optional<Quarry> quarry = threats.choose(known);
    if (quarry.isEmpty()) {
      legs.halt();
      faceSuspiciousSound(known);
    }
    return quarry.map(chosen -> chosen.inSight() ? fight(chosen) : pursue(chosen));
  }

  void attacked(AttackedEvent event) {
    threats.noteHit(event.getMemory());
    if (event.isFromBlindSide()) {
      legs.halt();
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

  private Stance fight(Quarry quarry) {
    struckPosition = null;
    eyes.follow(quarry.entity().getEyePosition());
    legs.engage(quarry, threats.isRanged(quarry.entity()));
    if (!arms.reach(quarry)) {
      return Stance.TARGET_IN_SIGHT;
    }
    arms.strike(quarry.entity());
    return Stance.ATTACKING_IN_SIGHT;
  }

  private Stance pursue(Quarry quarry) {
    Vec3 position = quarry.position();
    if (!position.equals(struckPosition)) {
      struckPosition = position;
      blindStrikeTicks = 0;
    }
    if (arms.reach(quarry) && blindStrikeTicks < BLIND_STRIKE_TICKS) {
      blindStrikeTicks++;
      eyes.followAbove(position);
      legs.engage(quarry, false);
      LivingEntity target = quarry.entity();
      arms.strike(target.position().distanceTo(position) <= BLIND_STRIKE_RADIUS ? target : null);
      return Stance.ATTACKING_FROM_MEMORY;
    }
    if (legs.hasReached(position)) {
      legs.halt();
      eyes.sweep();
    } else {
      eyes.followAbove(position);
      legs.walkTo(position);
    }
    return Stance.PURSUING_FROM_MEMORY;
  }
}
