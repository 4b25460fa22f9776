package net.minecraft.core.registries;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import java.util.List;
import net.minecraft.core.DefaultedMappedRegistry;
import net.minecraft.core.DefaultedRegistry;
import net.minecraft.core.MappedRegistry;
import net.minecraft.core.Registry;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.world.effect.MobEffect;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.gameevent.GameEvent;

public class BuiltInRegistries {
  @Srg("f_256951_")
  public static final Registry<Attribute> ATTRIBUTE = new MappedRegistry<>(Registries.ATTRIBUTE);

  @Srg("f_256975_")
  public static final DefaultedRegistry<Block> BLOCK =
      new DefaultedMappedRegistry<>(Registries.BLOCK, "air");

  @Srg("f_256780_")
  public static final DefaultedRegistry<EntityType<?>> ENTITY_TYPE =
      new DefaultedMappedRegistry<>(Registries.ENTITY_TYPE, "pig");

  @Srg("f_256726_")
  public static final DefaultedRegistry<GameEvent> GAME_EVENT =
      new DefaultedMappedRegistry<>(Registries.GAME_EVENT, "step");

  @Srg("f_257033_")
  public static final DefaultedRegistry<Item> ITEM =
      new DefaultedMappedRegistry<>(Registries.ITEM, "air");

  @Srg("f_256974_")
  public static final Registry<MobEffect> MOB_EFFECT = new MappedRegistry<>(Registries.MOB_EFFECT);

  @Srg("f_256894_")
  public static final Registry<SoundEvent> SOUND_EVENT =
      new MappedRegistry<>(Registries.SOUND_EVENT);

  @HostOnly
  public static final List<Registry<?>> ALL =
      List.of(
          ATTRIBUTE,
          BLOCK,
          ENTITY_TYPE,
          GAME_EVENT,
          ITEM,
          MOB_EFFECT,
          SOUND_EVENT,
          new MappedRegistry<>(Registries.MEMORY_MODULE_TYPE),
          new MappedRegistry<>(Registries.SENSOR_TYPE));
}
