package net.minecraftforge.event.entity;

import aperioculos.host.HostOnly;
import java.util.List;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.DefaultAttributes;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

public class EntityAttributeModificationEvent extends Event implements IModBusEvent {
  @HostOnly
  public EntityAttributeModificationEvent() {}

  @SuppressWarnings("unchecked")
  public List<EntityType<? extends LivingEntity>> getTypes() {
    return BuiltInRegistries.ENTITY_TYPE.stream()
        .filter(DefaultAttributes::hasSupplier)
        .<EntityType<? extends LivingEntity>>map(type -> (EntityType<? extends LivingEntity>) type)
        .toList();
  }

  public boolean has(EntityType<? extends LivingEntity> type, Attribute attribute) {
    return DefaultAttributes.getSupplier(type).hasAttribute(attribute);
  }

  public void add(EntityType<? extends LivingEntity> type, Attribute attribute) {
    DefaultAttributes.getSupplier(type).bases.put(attribute, attribute.getDefaultValue());
  }
}
