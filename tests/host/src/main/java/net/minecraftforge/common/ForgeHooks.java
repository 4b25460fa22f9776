package net.minecraftforge.common;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.event.entity.living.LivingEvent;

public class ForgeHooks {
  private ForgeHooks() {}

  public static double getEntityVisibilityMultiplier(
      LivingEntity seen, Entity looker, double share) {
    var event = new LivingEvent.LivingVisibilityEvent(seen, looker, share);
    MinecraftForge.EVENT_BUS.post(event);
    return Math.max(0, event.getVisibilityModifier());
  }
}
