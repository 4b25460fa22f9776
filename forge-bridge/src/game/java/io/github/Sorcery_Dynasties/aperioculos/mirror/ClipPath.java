package io.github.Sorcery_Dynasties.aperioculos.mirror;

import static io.github.Sorcery_Dynasties.aperioculos.mirror.GameMethod.withOneArgument;
import static io.github.Sorcery_Dynasties.aperioculos.mirror.GameMethod.withThreeArguments;
import static io.github.Sorcery_Dynasties.aperioculos.mirror.MixinInspector.foreignMixins;

import java.util.Optional;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.sensing.Sensing;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockBehaviour.BlockStateBase;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

/** What other mods have done to the methods by which the game finds a line of sight. */
public final class ClipPath {
  /** The limit of {@code hasLineOfSight}. At it and beyond, the game's own rounding decides. */
  public static final double REACH = 128;

  /** Whether {@code Level.clip} may stop at other things than blocks. */
  public static final boolean IS_RAY_REPLACED = onRay().findAny().isPresent();

  /** Whether {@link SightHooks} has anybody to ask. */
  public static final boolean IS_SIGHT_HOOKED =
      Stream.concat(
              onLineOfSight(),
              foreignMixins(Sensing.class, withOneArgument(Sensing::hasLineOfSight)))
          .findAny()
          .isPresent();

  /** Radium's and Canary's. Of the path it rewrites only {@code findIndex}, as the same search. */
  private static final String SAME_SEARCH = ".mixin.shapes.specialized_shapes.VoxelShapeMixin";

  private ClipPath() {}

  /** Names a change by another mod that the engine's answer would pass over. */
  public static Optional<String> foreignChange() {
    return Stream.of(
            onRay(),
            onLineOfSight(),
            foreignMixins(ClipContext.class, withThreeArguments(ClipContext::getBlockShape)),
            foreignMixins(ClipContext.class, withThreeArguments(ClipContext::getFluidShape)),
            foreignMixins(
                BlockStateBase.class,
                GameMethod
                    .<BlockStateBase, BlockGetter, BlockPos, CollisionContext>withThreeArguments(
                        BlockStateBase::getCollisionShape)),
            foreignMixins(VoxelShape.class, withThreeArguments(VoxelShape::clip)))
        .flatMap(changes -> changes)
        .filter(change -> !change.endsWith(SAME_SEARCH))
        .findFirst();
  }

  private static Stream<String> onRay() {
    return Stream.of(ServerLevel.class, Level.class, BlockGetter.class)
        .flatMap(owner -> foreignMixins(owner, withOneArgument(BlockGetter::clip)));
  }

  private static Stream<String> onLineOfSight() {
    return foreignMixins(LivingEntity.class, withOneArgument(LivingEntity::hasLineOfSight));
  }
}
