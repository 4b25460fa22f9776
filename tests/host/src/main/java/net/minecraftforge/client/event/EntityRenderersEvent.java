package net.minecraftforge.client.event;

import aperioculos.host.ClientOnlyException;
import net.minecraft.client.renderer.entity.EntityRendererProvider;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraftforge.eventbus.api.Event;
import net.minecraftforge.fml.event.IModBusEvent;

public abstract class EntityRenderersEvent extends Event implements IModBusEvent {
  protected EntityRenderersEvent() {}

  public static class RegisterRenderers extends EntityRenderersEvent {
    public <T extends Entity> void registerEntityRenderer(
        EntityType<? extends T> type, EntityRendererProvider<T> provider) {
      throw new ClientOnlyException();
    }
  }
}
