package net.minecraftforge.registries;

import net.minecraft.core.registries.Registries;
import net.minecraft.world.entity.ai.attributes.Attribute;

public class ForgeRegistries {
  public static final IForgeRegistry<Attribute> ATTRIBUTES = () -> Registries.ATTRIBUTE;
}
