package net.minecraft.world.entity.monster.piglin;

import aperioculos.host.Srg;
import java.util.List;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.ArmorMaterials;
import net.minecraft.world.item.ItemStack;

/** The host has no piglins, so every mob takes offence. */
public class PiglinAi {
  private PiglinAi() {}

  @Srg("m_34873_")
  public static void angerNearbyPiglins(Player thief, boolean needsLine) {
    List<Mob> near =
        thief.level().getEntitiesOfClass(Mob.class, thief.getBoundingBox().inflate(16));
    near.stream()
        .filter(mob -> !needsLine || mob.hasLineOfSight(thief))
        .forEach(mob -> mob.setTarget(thief));
  }

  @Srg("m_34808_")
  public static boolean isWearingGold(LivingEntity wearer) {
    for (ItemStack piece : wearer.getArmorSlots()) {
      if (piece.getItem() instanceof ArmorItem armour
          && armour.getMaterial() == ArmorMaterials.GOLD) {
        return true;
      }
    }
    return false;
  }
}
