package io.github.Sorcery_Dynasties.anna.companion;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import java.util.EnumSet;
import javax.annotation.Nullable;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.phys.Vec3;

/** Turns her towards a monster that she has just heard. */
final class FaceSoundGoal extends Goal {
  private static final int INTEREST_TICKS = 40;

  private final Mob anna;
  @Nullable private Vec3 sound;

  FaceSoundGoal(Mob anna) {
    this.anna = anna;
    setFlags(EnumSet.of(Flag.LOOK));
  }

  @Override
  public boolean canUse() {
    sound =
        AperiOculosAPI.getBlackboard(anna).getKnownTargets().stream()
            .filter(known -> known.getSense() == Sense.HEARING)
            .filter(known -> known.getAgeTicks() <= INTEREST_TICKS)
            .filter(known -> known.getEntity() instanceof Mob)
            .map(KnownTarget::getLastKnownPosition)
            .findFirst()
            .orElse(null);
    return sound != null;
  }

  @Override
  public void tick() {
    anna.getLookControl().setLookAt(sound.add(0, anna.getEyeHeight(), 0));
  }
}
