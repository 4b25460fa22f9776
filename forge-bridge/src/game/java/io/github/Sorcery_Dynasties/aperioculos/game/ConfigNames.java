package io.github.Sorcery_Dynasties.aperioculos.game;

import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.tags.TagKey;
import net.minecraft.world.effect.MobEffect;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.ArmorItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.state.BlockState;

/** The names by which a config refers to the game's things. */
public final class ConfigNames {
  /** The game has no such tag, but configs have always named it. */
  private static final String UNDEAD_TAG = "minecraft:undead";

  private ConfigNames() {}

  public static Identity of(ResourceLocation id, Stream<? extends TagKey<?>> tags) {
    return new Identity(id.toString(), tagNames(tags).toList(), "");
  }

  public static Identity of(BlockState state) {
    return of(BuiltInRegistries.BLOCK.getKey(state.getBlock()), state.getTags());
  }

  public static Identity of(MobEffect effect) {
    return untagged(BuiltInRegistries.MOB_EFFECT.getKey(effect));
  }

  public static Identity ofItem(Item item) {
    return of(
        BuiltInRegistries.ITEM.getKey(item), BuiltInRegistries.ITEM.wrapAsHolder(item).tags());
  }

  public static Identity untagged(ResourceLocation id) {
    return of(id, Stream.empty());
  }

  public static Identity of(EntityType<?> type, boolean undead) {
    Stream<String> implied = undead ? Stream.of(UNDEAD_TAG) : Stream.empty();
    return new Identity(
        EntityType.getKey(type).toString(),
        Stream.concat(tagNames(type.getTags()), implied).toList(),
        type.getCategory().getName());
  }

  public static Map<String, String> of(ArmorItem piece) {
    return Map.of(
        "item",
        BuiltInRegistries.ITEM.getKey(piece).toString(),
        "material",
        GameCalls.materialName(piece));
  }

  /** All that the running game has, for checking a config against. */
  public static Map<String, List<?>> known() {
    Map<String, List<?>> names =
        new HashMap<>(
            Map.of(
                "entities", ids(BuiltInRegistries.ENTITY_TYPE),
                "entityTags",
                    Stream.concat(tags(BuiltInRegistries.ENTITY_TYPE), Stream.of(UNDEAD_TAG))
                        .toList(),
                "gameEvents", ids(BuiltInRegistries.GAME_EVENT),
                "gameEventTags", tags(BuiltInRegistries.GAME_EVENT).toList(),
                "blocks", ids(BuiltInRegistries.BLOCK),
                "blockTags", tags(BuiltInRegistries.BLOCK).toList(),
                "sounds", ids(BuiltInRegistries.SOUND_EVENT),
                "armor", armor()));
    names.put("items", ids(BuiltInRegistries.ITEM));
    names.put("itemTags", tags(BuiltInRegistries.ITEM).toList());
    names.put("effects", ids(BuiltInRegistries.MOB_EFFECT));
    return names;
  }

  private static List<Map<String, String>> armor() {
    return BuiltInRegistries.ITEM.stream()
        .filter(ArmorItem.class::isInstance)
        .map(item -> of((ArmorItem) item))
        .toList();
  }

  private static List<String> ids(Registry<?> registry) {
    return registry.keySet().stream().map(ResourceLocation::toString).sorted().toList();
  }

  private static Stream<String> tags(Registry<?> registry) {
    return tagNames(registry.getTagNames()).sorted();
  }

  private static Stream<String> tagNames(Stream<? extends TagKey<?>> tags) {
    return tags.map(tag -> tag.location().toString());
  }
}
