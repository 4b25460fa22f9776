package net.minecraft.tags;

import aperioculos.host.Srg;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.level.gameevent.GameEvent;

public class GameEventTags {
  @Srg("f_144303_")
  public static final TagKey<GameEvent> IGNORE_VIBRATIONS_SNEAKING =
      TagKey.create(Registries.GAME_EVENT, new ResourceLocation("ignore_vibrations_sneaking"));
}
