package net.minecraft.client.model;

import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.world.entity.LivingEntity;

public class HumanoidArmorModel<T extends LivingEntity> extends HumanoidModel<T> {
  public HumanoidArmorModel(ModelPart root) {
    super(root);
  }
}
