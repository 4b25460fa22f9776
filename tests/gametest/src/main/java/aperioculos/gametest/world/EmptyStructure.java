package aperioculos.gametest.world;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.TagParser;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.MinecraftServer;

/** Every GameTest must name a structure, even if it builds its own scene. */
public final class EmptyStructure {
  private EmptyStructure() {}

  public static void define(MinecraftServer server, ResourceLocation id, int width, int height)
      throws CommandSyntaxException {
    server
        .getStructureManager()
        .getOrCreate(id)
        .load(
            BuiltInRegistries.BLOCK.asLookup(),
            TagParser.parseTag(
                "{size: [%d, %d, %1$d], palette: [], blocks: [], entities: []}"
                    .formatted(width, height)));
  }
}
