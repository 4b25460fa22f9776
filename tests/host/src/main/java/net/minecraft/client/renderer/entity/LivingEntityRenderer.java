package net.minecraft.client.renderer.entity;

import aperioculos.host.ClientOnlyException;
import aperioculos.host.Srg;
import com.mojang.blaze3d.vertex.PoseStack;
import net.minecraft.client.model.EntityModel;
import net.minecraft.client.renderer.entity.layers.RenderLayer;
import net.minecraft.world.entity.LivingEntity;

public abstract class LivingEntityRenderer<T extends LivingEntity, M extends EntityModel<T>>
    extends EntityRenderer<T> implements RenderLayerParent<T, M> {
  public LivingEntityRenderer(EntityRendererProvider.Context context, M model, float shadowRadius) {
    super(context);
  }

  @Srg("m_115326_")
  public final boolean addLayer(RenderLayer<T, M> layer) {
    throw new ClientOnlyException();
  }

  @Srg("m_7523_")
  protected void setupRotations(
      T entity, PoseStack poses, float age, float bodyYaw, float partialTick) {
    throw new ClientOnlyException();
  }
}
