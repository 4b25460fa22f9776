package net.minecraft.client.renderer.entity;

import net.minecraft.client.model.HumanoidModel;
import net.minecraft.world.entity.Mob;

public abstract class HumanoidMobRenderer<T extends Mob, M extends HumanoidModel<T>>
    extends LivingEntityRenderer<T, M> {
  public HumanoidMobRenderer(EntityRendererProvider.Context context, M model, float shadowRadius) {
    super(context, model, shadowRadius);
  }
}
