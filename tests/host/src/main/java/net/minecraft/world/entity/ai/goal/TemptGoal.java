package net.minecraft.world.entity.ai.goal;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.targeting.TargetingConditions;
import net.minecraft.world.entity.player.Player;

/** Any player tempts, as the host has no food. */
public class TemptGoal extends Goal {
  private static final double REACH = 10;

  @Srg("f_148137_")
  private final TargetingConditions targetingConditions =
      TargetingConditions.forNonCombat().range(REACH);

  private final Mob animal;

  @HostOnly
  public TemptGoal(Mob animal) {
    this.animal = animal;
  }

  @Override
  public boolean canUse() {
    var near =
        animal.level().getEntitiesOfClass(Player.class, animal.getBoundingBox().inflate(REACH));
    return near.stream().anyMatch(player -> targetingConditions.test(animal, player));
  }
}
