package net.minecraft.client.renderer.entity.layers;

import aperioculos.host.ClientOnlyException;
import net.minecraft.client.model.EntityModel;
import net.minecraft.client.renderer.entity.RenderLayerParent;
import net.minecraft.world.entity.Entity;

public abstract class RenderLayer<T extends Entity, M extends EntityModel<T>> {
  public RenderLayer(RenderLayerParent<T, M> parent) {
    throw new ClientOnlyException();
  }
}
