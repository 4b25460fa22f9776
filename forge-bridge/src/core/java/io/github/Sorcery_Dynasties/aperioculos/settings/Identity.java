package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.List;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.tags.TagKey;
import net.minecraft.world.level.block.state.BlockState;

/** How config lists can name a thing. Tags have no {@code #}; only entities have a category. */
public record Identity(String id, List<String> tags, String category) {
  public static Identity of(ResourceLocation id, Stream<? extends TagKey<?>> tags) {
    return new Identity(id.toString(), names(tags).toList(), "");
  }

  public static Identity of(BlockState state) {
    return of(BuiltInRegistries.BLOCK.getKey(state.getBlock()), state.getTags());
  }

  public static Stream<String> names(Stream<? extends TagKey<?>> tags) {
    return tags.map(tag -> tag.location().toString());
  }
}
