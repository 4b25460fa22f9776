package net.minecraft.core.registries;

import aperioculos.host.Srg;
import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.world.effect.MobEffect;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.ai.sensing.SensorType;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.gameevent.GameEvent;

public class Registries {
  @Srg("f_256728_")
  public static final ResourceKey<Registry<Attribute>> ATTRIBUTE = named("attribute");

  @Srg("f_256747_")
  public static final ResourceKey<Registry<Block>> BLOCK = named("block");

  @Srg("f_256858_")
  public static final ResourceKey<Registry<Level>> DIMENSION = named("dimension");

  @Srg("f_256939_")
  public static final ResourceKey<Registry<EntityType<?>>> ENTITY_TYPE = named("entity_type");

  @Srg("f_256827_")
  public static final ResourceKey<Registry<GameEvent>> GAME_EVENT = named("game_event");

  @Srg("f_256913_")
  public static final ResourceKey<Registry<Item>> ITEM = named("item");

  @Srg("f_257023_")
  public static final ResourceKey<Registry<MemoryModuleType<?>>> MEMORY_MODULE_TYPE =
      named("memory_module_type");

  @Srg("f_256937_")
  public static final ResourceKey<Registry<SensorType<?>>> SENSOR_TYPE = named("sensor_type");

  @Srg("f_256929_")
  public static final ResourceKey<Registry<MobEffect>> MOB_EFFECT = named("mob_effect");

  @Srg("f_256840_")
  public static final ResourceKey<Registry<SoundEvent>> SOUND_EVENT = named("sound_event");

  private static <T> ResourceKey<Registry<T>> named(String name) {
    return ResourceKey.createRegistryKey(new ResourceLocation(name));
  }
}
