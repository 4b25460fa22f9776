package io.github.Sorcery_Dynasties.aperioculos.vanilla;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.phys.shapes.VoxelShape;

/** What other mods have done to the methods by which the game finds a line of sight. */
public final class ClipPath {
  private static final Set<String> CLIP = Set.of("clip", "m_45547_");

  /** Packages of mods that rewrite the game's ray only to make it faster. */
  private static final List<String> OPTIMISERS = List.of(".lithium.", ".canary.", ".radium.");

  /** Methods of one class, each named as in development and in production. */
  private record Step(Class<?> owner, Set<String> names) {
    List<String> foreignMixins() {
      return MixedClasses.foreignMixins(owner, names);
    }
  }

  private static final List<Step> RAY =
      List.of(
          new Step(ServerLevel.class, CLIP),
          new Step(Level.class, CLIP),
          new Step(BlockGetter.class, CLIP));

  private static final List<Step> AROUND_THE_RAY =
      List.of(
          new Step(LivingEntity.class, Set.of("hasLineOfSight", "m_142582_")),
          new Step(
              ClipContext.class, Set.of("getBlockShape", "m_45694_", "getFluidShape", "m_45698_")),
          new Step(BlockBehaviour.BlockStateBase.class, Set.of("getCollisionShape", "m_60742_")),
          new Step(VoxelShape.class, Set.of("clip", "m_83220_")));

  private static final boolean IS_RAY_REPLACED =
      RAY.stream()
          .flatMap(step -> step.foreignMixins().stream())
          .anyMatch(mixin -> OPTIMISERS.stream().noneMatch(mixin::contains));

  private ClipPath() {}

  /** Whether {@code Level.clip} may now stop at other things than blocks. */
  public static boolean isRayReplaced() {
    return IS_RAY_REPLACED;
  }

  /** Names a change that another mod has made anywhere on the path, or is null. */
  @Nullable
  static String foreignChange() {
    return Stream.concat(RAY.stream(), AROUND_THE_RAY.stream())
        .flatMap(
            step ->
                step.foreignMixins().stream()
                    .map(mixin -> step.owner.getSimpleName() + " is changed by " + mixin))
        .findFirst()
        .orElse(null);
  }
}
