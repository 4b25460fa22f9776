package io.github.Sorcery_Dynasties.anna.client;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import net.minecraft.client.model.PlayerModel;
import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.world.item.ItemStack;

/** The player's model with slim arms. The game sets its crouch and its grip only for players. */
final class AnnaModel extends PlayerModel<AnnaEntity> {
  AnnaModel(ModelPart root) {
    super(root, true);
  }

  @Override
  public void prepareMobModel(
      AnnaEntity anna, float walkPosition, float walkSpeed, float partialTick) {
    super.prepareMobModel(anna, walkPosition, walkSpeed, partialTick);
    super.crouching = anna.isCrouching();
    ArmPose mainArm = poseHolding(anna.getMainHandItem());
    ArmPose otherArm = poseHolding(anna.getOffhandItem());
    super.rightArmPose = anna.isLeftHanded() ? otherArm : mainArm;
    super.leftArmPose = anna.isLeftHanded() ? mainArm : otherArm;
  }

  private static ArmPose poseHolding(ItemStack stack) {
    return stack.isEmpty() ? ArmPose.EMPTY : ArmPose.ITEM;
  }
}
