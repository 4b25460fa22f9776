package io.github.Sorcery_Dynasties.anna.client;

import com.mojang.blaze3d.vertex.PoseStack;
import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.anna.Content;
import java.util.List;
import java.util.Map;
import net.minecraft.client.model.HumanoidArmorModel;
import net.minecraft.client.model.geom.ModelLayers;
import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.client.renderer.entity.EntityRendererProvider;
import net.minecraft.client.renderer.entity.HumanoidMobRenderer;
import net.minecraft.client.renderer.entity.layers.HumanoidArmorLayer;
import net.minecraft.resources.ResourceLocation;

/**
 * Draws her at a player's size in each pose. The superclass adds held items and lays her in bed.
 */
final class AnnaRenderer extends HumanoidMobRenderer<AnnaEntity, AnnaModel> {
  private static final ResourceLocation SKIN =
      new ResourceLocation(Content.NAMESPACE, "textures/entity/anna.png");

  private static final float SHADOW_RADIUS = 0.5f;

  /** The model is two blocks tall, and a player is drawn this much smaller. */
  private static final float PLAYER_SCALE = 15f / 16;

  /** The crouching model lifts its feet off the ground. Distances are in 16ths of a block. */
  private static final float CROUCH_DROP = 2;

  /** She tips over about her feet. These centre her on her box and keep her out of the floor. */
  private static final float CRAWL_SHIFT_BACK = 16;

  private static final float CRAWL_LIFT = 4.8f;

  /** An empty part, whose position, rotation and scale apply to her and to all that she wears. */
  private final ModelPart wholeBody = new ModelPart(List.of(), Map.of());

  AnnaRenderer(EntityRendererProvider.Context context) {
    super(context, new AnnaModel(context.bakeLayer(ModelLayers.PLAYER_SLIM)), SHADOW_RADIUS);
    super.addLayer(
        new HumanoidArmorLayer<>(
            this,
            new HumanoidArmorModel<>(context.bakeLayer(ModelLayers.PLAYER_SLIM_INNER_ARMOR)),
            new HumanoidArmorModel<>(context.bakeLayer(ModelLayers.PLAYER_SLIM_OUTER_ARMOR)),
            context.getModelManager()));
    wholeBody.xScale = PLAYER_SCALE;
    wholeBody.yScale = PLAYER_SCALE;
    wholeBody.zScale = PLAYER_SCALE;
  }

  @Override
  public ResourceLocation getTextureLocation(AnnaEntity anna) {
    return SKIN;
  }

  @Override
  protected void setupRotations(
      AnnaEntity anna, PoseStack poses, float age, float bodyYaw, float partialTick) {
    super.setupRotations(anna, poses, age, bodyYaw, partialTick);
    placeBody(anna, partialTick);
    wholeBody.translateAndRotate(poses);
  }

  private void placeBody(AnnaEntity anna, float partialTick) {
    // To the game, crawling is swimming on land. The amount eases between 0 and 1.
    float prone = anna.getSwimAmount(partialTick);
    wholeBody.xRot = (float) Math.toRadians(-90 * prone);
    wholeBody.y = CRAWL_LIFT * prone - (anna.isCrouching() ? CROUCH_DROP : 0);
    wholeBody.z = CRAWL_SHIFT_BACK * prone;
  }
}
