package io.github.Sorcery_Dynasties.aperioculos.mirror;

import io.github.Sorcery_Dynasties.aperioculos.vanilla.ClipPath;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.fml.ModList;

/** The game's own ray, for where the mirror can't stand in for it. */
public final class GameRay {
  private GameRay() {}

  /** Whether the ray can stop at things that no section holds, such as the hull of a ship. */
  public static boolean seesMoreThanSections(ServerLevel level) {
    return level.isDebug()
        || level.getClass() != ServerLevel.class
        || ClipPath.isRayReplaced()
        || ModList.get().isLoaded("valkyrienskies");
  }

  /**
   * The block that stops it, or null. It loads chunks, so the caller must know the way is loaded.
   */
  @Nullable
  public static BlockPos stop(ServerLevel level, Vec3 from, Vec3 to, Entity observer) {
    BlockHitResult hit =
        level.clip(
            new ClipContext(
                from, to, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, observer));
    return hit.getType() == HitResult.Type.MISS ? null : hit.getBlockPos();
  }
}
