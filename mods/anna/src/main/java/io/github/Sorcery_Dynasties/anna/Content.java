package io.github.Sorcery_Dynasties.anna;

import io.github.Sorcery_Dynasties.anna.body.Posture;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.item.CreativeModeTabs;
import net.minecraft.world.item.Item;
import net.minecraftforge.common.ForgeSpawnEggItem;
import net.minecraftforge.event.BuildCreativeModeTabContentsEvent;
import net.minecraftforge.event.entity.EntityAttributeCreationEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.registries.DeferredRegister;
import net.minecraftforge.registries.RegistryObject;

/** What the mod adds to the game's registries. */
public final class Content {
  public static final String NAMESPACE = "aol";

  private static final int TRACKING_CHUNKS = 10;
  private static final int EGG_COLOUR = 0x2f6f5e;
  private static final int EGG_SPOT_COLOUR = 0xb5532a;

  private static final DeferredRegister<EntityType<?>> ENTITY_TYPES =
      DeferredRegister.create(Registries.ENTITY_TYPE, NAMESPACE);
  private static final DeferredRegister<Item> ITEMS =
      DeferredRegister.create(Registries.ITEM, NAMESPACE);

  public static final RegistryObject<EntityType<AnnaEntity>> ANNA =
      ENTITY_TYPES.register(
          "anna",
          () ->
              EntityType.Builder.of(AnnaEntity::new, MobCategory.MISC)
                  .sized(Posture.UPRIGHT.size.width, Posture.UPRIGHT.size.height)
                  .clientTrackingRange(TRACKING_CHUNKS)
                  .build(NAMESPACE + ":anna"));

  public static final RegistryObject<Item> SPAWN_EGG =
      ITEMS.register(
          "anna_spawn_egg",
          () -> new ForgeSpawnEggItem(ANNA, EGG_COLOUR, EGG_SPOT_COLOUR, new Item.Properties()));

  private Content() {}

  static void register(IEventBus modBus) {
    ENTITY_TYPES.register(modBus);
    ITEMS.register(modBus);
    modBus.addListener(
        EventPriority.NORMAL,
        false,
        EntityAttributeCreationEvent.class,
        event -> event.put(ANNA.get(), AnnaEntity.attributes()));
    modBus.addListener(
        EventPriority.NORMAL, false, BuildCreativeModeTabContentsEvent.class, Content::offerEgg);
  }

  private static void offerEgg(BuildCreativeModeTabContentsEvent event) {
    if (event.getTabKey() == CreativeModeTabs.SPAWN_EGGS) {
      event.accept(SPAWN_EGG);
    }
  }
}
