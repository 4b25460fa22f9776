package net.minecraft.client.renderer.entity.layers;

import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.renderer.entity.RenderLayerParent;
import net.minecraft.client.resources.model.ModelManager;
import net.minecraft.world.entity.LivingEntity;

public class HumanoidArmorLayer<
        T extends LivingEntity, M extends HumanoidModel<T>, A extends HumanoidModel<T>>
    extends RenderLayer<T, M> {
  public HumanoidArmorLayer(RenderLayerParent<T, M> parent, A inner, A outer, ModelManager models) {
    super(parent);
  }
}
