package net.minecraftforge.common;

import java.util.function.Supplier;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.Item;

/** Nobody uses an item in the host, so an egg is only a name in the registry. */
public class ForgeSpawnEggItem extends Item {
  public ForgeSpawnEggItem(
      Supplier<? extends EntityType<? extends Mob>> type,
      int colour,
      int spotColour,
      Item.Properties properties) {}
}
