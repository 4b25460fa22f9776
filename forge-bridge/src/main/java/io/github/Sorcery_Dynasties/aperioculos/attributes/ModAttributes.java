package io.github.Sorcery_Dynasties.aperioculos.attributes;

import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapability;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.util.List;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.RangedAttribute;
import net.minecraftforge.event.entity.EntityAttributeModificationEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.registries.DeferredRegister;
import net.minecraftforge.registries.ForgeRegistries;
import net.minecraftforge.registries.RegistryObject;

/** The attributes of this mod, which every living entity has. */
public final class ModAttributes {
  private static final double MAX_FACTOR = 10;

  public static final DeferredRegister<Attribute> ATTRIBUTES =
      DeferredRegister.create(ForgeRegistries.ATTRIBUTES, Platform.MOD_ID);

  /** Multiplies the range of hearing, on top of the capability's multiplier. */
  public static final RegistryObject<Attribute> HEARING_MULTIPLIER =
      ATTRIBUTES.register(
          "hearing_multiplier",
          () ->
              new RangedAttribute(
                  "attribute.name.aperioculos.hearing_multiplier",
                  1,
                  0,
                  HearingCapability.MAX_MULTIPLIER));

  /** Multiplies how far others see the entity. */
  public static final RegistryObject<Attribute> VISIBILITY = factor("visibility");

  /** Multiplies the range of the sounds that the entity itself makes. */
  public static final RegistryObject<Attribute> LOUDNESS = factor("loudness");

  private ModAttributes() {}

  /** Called by this mod at its start. */
  public static void register(IEventBus modBus) {
    ATTRIBUTES.register(modBus);
    modBus.addListener(
        EventPriority.NORMAL,
        false,
        EntityAttributeModificationEvent.class,
        event -> {
          for (var attribute : List.of(HEARING_MULTIPLIER, VISIBILITY, LOUDNESS)) {
            event.getTypes().forEach(type -> event.add(type, attribute.get()));
          }
        });
  }

  private static RegistryObject<Attribute> factor(String name) {
    return ATTRIBUTES.register(
        name, () -> new RangedAttribute("attribute.name.aperioculos." + name, 1, 0, MAX_FACTOR));
  }
}
