package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import net.minecraft.core.BlockPos;
import net.minecraft.util.Mth;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.item.BlockItem;
import net.minecraft.world.item.ItemStack;

/** Reads how a target shows itself. Light is sampled when asked for, as it lags block changes. */
public final class ExposureReader {
  private static final double INVISIBLE_SHARE = 0.7;
  private static final float LEAST_ARMOR_COVER = 0.1f;

  private final BlockPos.MutableBlockPos cell = new BlockPos.MutableBlockPos();

  public int feetLight(LivingEntity target) {
    return light(target, target.getY());
  }

  public int eyeLight(LivingEntity target) {
    return light(target, target.getEyeY());
  }

  public static int heldLight(LivingEntity target) {
    return Math.max(light(target.getMainHandItem()), light(target.getOffhandItem()));
  }

  /**
   * The game's visibility percent without its factor for invisibility. Whoever is invisible is
   * either hidden already or glows, and then shows as he would without the potion.
   */
  public static double visibility(LivingEntity target, LivingEntity observer) {
    double percent;
    try {
      percent = target.getVisibilityPercent(observer);
    } catch (Throwable thrown) {
      reportUnreadable(thrown, target);
      return 1;
    }
    if (!target.isInvisible()) {
      return percent;
    }
    int slots = 0;
    int worn = 0;
    for (ItemStack piece : target.getArmorSlots()) {
      slots++;
      worn += piece.isEmpty() ? 0 : 1;
    }
    float cover = Math.max(LEAST_ARMOR_COVER, (float) worn / Math.max(slots, 1));
    return percent / (INVISIBLE_SHARE * cover);
  }

  public static void reportUnreadable(Throwable thrown, LivingEntity target) {
    EntityType<?> type = target.getType();
    ModErrors.report(
        thrown, type, "for the looks of " + EntityType.getKey(type) + ", which count as plain");
  }

  /** One of the {@code STANCE} codes. */
  public static int stance(LivingEntity target) {
    Pose pose = target.getPose();
    if (pose == Pose.SWIMMING || pose == Pose.SLEEPING || pose == Pose.FALL_FLYING) {
      return Wire.Codes.STANCE_PRONE;
    }
    return pose == Pose.CROUCHING ? Wire.Codes.STANCE_CROUCHING : Wire.Codes.STANCE_UPRIGHT;
  }

  private int light(LivingEntity target, double y) {
    return target
        .level()
        .getMaxLocalRawBrightness(cell.set(target.getBlockX(), Mth.floor(y), target.getBlockZ()));
  }

  private static int light(ItemStack held) {
    return held.getItem() instanceof BlockItem item
        ? item.getBlock().defaultBlockState().getLightEmission()
        : 0;
  }
}
