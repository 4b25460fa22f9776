package net.minecraftforge.event.entity;

import aperioculos.host.HostOnly;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.AttributeSupplier;
import net.minecraft.world.entity.ai.attributes.DefaultAttributes;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

public class EntityAttributeCreationEvent extends Event implements IModBusEvent {
  @HostOnly
  public EntityAttributeCreationEvent() {}

  public void put(EntityType<? extends LivingEntity> type, AttributeSupplier attributes) {
    DefaultAttributes.getSupplier(type).bases.putAll(attributes.bases);
  }
}
