package net.minecraft.tags;

import aperioculos.host.Srg;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.level.block.Block;

public final class BlockTags {
  @Srg("f_215836_")
  public static final TagKey<Block> DAMPENS_VIBRATIONS = named("dampens_vibrations");

  @Srg("f_144272_")
  public static final TagKey<Block> OCCLUDES_VIBRATION_SIGNALS =
      named("occludes_vibration_signals");

  @Srg("f_13035_")
  public static final TagKey<Block> LEAVES = named("leaves");

  @Srg("f_13089_")
  public static final TagKey<Block> WOOL = named("wool");

  private BlockTags() {}

  private static TagKey<Block> named(String name) {
    return TagKey.create(Registries.BLOCK, new ResourceLocation(name));
  }
}
