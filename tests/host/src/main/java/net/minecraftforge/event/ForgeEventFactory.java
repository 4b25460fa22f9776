package net.minecraftforge.event;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;

public class ForgeEventFactory {
  public static boolean getMobGriefingEvent(Level level, Entity entity) {
    throw new UnsupportedOperationException("The host has no game rules");
  }
}
