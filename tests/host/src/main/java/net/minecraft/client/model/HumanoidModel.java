package net.minecraft.client.model;

import aperioculos.host.ClientOnlyException;
import aperioculos.host.Srg;
import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.world.entity.LivingEntity;

public class HumanoidModel<T extends LivingEntity> extends EntityModel<T> {
  @Srg("f_102815_")
  public ArmPose leftArmPose;

  @Srg("f_102816_")
  public ArmPose rightArmPose;

  @Srg("f_102817_")
  public boolean crouching;

  public HumanoidModel(ModelPart root) {
    throw new ClientOnlyException();
  }

  @Srg("m_6839_")
  public void prepareMobModel(T entity, float walkPosition, float walkSpeed, float partialTick) {
    throw new ClientOnlyException();
  }

  public enum ArmPose {
    EMPTY,
    ITEM
  }
}
