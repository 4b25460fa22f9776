package net.minecraft.client.renderer.entity;

import aperioculos.host.ClientOnlyException;
import aperioculos.host.Srg;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;

public abstract class EntityRenderer<T extends Entity> {
  protected EntityRenderer(EntityRendererProvider.Context context) {
    throw new ClientOnlyException();
  }

  @Srg("m_5478_")
  public abstract ResourceLocation getTextureLocation(T entity);
}
