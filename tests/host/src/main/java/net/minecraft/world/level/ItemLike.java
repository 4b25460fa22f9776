package net.minecraft.world.level;

import aperioculos.host.Srg;
import net.minecraft.world.item.Item;

public interface ItemLike {
  @Srg("m_5456_")
  Item asItem();
}
