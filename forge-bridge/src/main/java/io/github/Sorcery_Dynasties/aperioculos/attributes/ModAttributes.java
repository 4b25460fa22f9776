package io.github.Sorcery_Dynasties.aperioculos.attributes;

import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapability;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.RangedAttribute;
import net.minecraftforge.event.entity.EntityAttributeModificationEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;
import net.minecraftforge.registries.DeferredRegister;
import net.minecraftforge.registries.ForgeRegistries;
import net.minecraftforge.registries.RegistryObject;

/** The attribute {@code aperioculos:hearing_multiplier}, which every living entity has. */
public final class ModAttributes {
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

  private ModAttributes() {}

  /** Called by this mod at its start. */
  public static void register(IEventBus modBus) {
    ATTRIBUTES.register(modBus);
    modBus.addListener(
        EventPriority.NORMAL,
        false,
        EntityAttributeModificationEvent.class,
        event -> event.getTypes().forEach(type -> event.add(type, HEARING_MULTIPLIER.get())));
  }
}
