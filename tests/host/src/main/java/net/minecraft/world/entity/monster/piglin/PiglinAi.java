package net.minecraft.world.entity.monster.piglin;

import aperioculos.host.Srg;
import java.util.List;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;

/** The host has no piglins, so every mob takes offence. */
public class PiglinAi {
  private PiglinAi() {}

  @Srg("m_34873_")
  public static void angerNearbyPiglins(Player thief, boolean needsLine) {
    List<Mob> near =
        thief.level().getEntitiesOfClass(Mob.class, thief.getBoundingBox().inflate(16));
    for (Mob mob : near) {
      if (!needsLine || mob.hasLineOfSight(thief)) {
        mob.setTarget(thief);
      }
    }
  }
}
