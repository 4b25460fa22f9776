package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.game.ModErrors;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConditionKey;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConditionTest;
import java.util.BitSet;
import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.scores.Team;

/** Reads from the game what the conditions of modifiers and profiles ask, and nothing else. */
public final class ConditionReader {
  private ConditionReader() {}

  /** The numbers of those that hold. Without an entity, only those on the world can. */
  public static BitSet read(List<ConditionTest> tests, Level level, @Nullable Entity entity) {
    BitSet met = ConditionTest.NONE;
    for (int i = 0; i < tests.size(); i++) {
      ConditionTest test = tests.get(i);
      if (test.key().isOfWorld()) {
        met = ConditionTest.union(met, ofWorld(test, level));
      } else if (entity != null) {
        met = ConditionTest.union(met, guarded(test, entity));
      }
    }
    return met;
  }

  /** As the config names it. */
  public static String weather(Level level) {
    if (!level.isRaining()) {
      return "clear";
    }
    return level.isThundering() ? "thunder" : "rain";
  }

  /** Air for an entity in the air, and in a chunk that is not loaded. */
  public static BlockState blockUnderfoot(Entity entity) {
    BlockPos pos = entity.getOnPos();
    LevelChunk chunk =
        entity.level().getChunkSource().getChunkNow(pos.getX() >> 4, pos.getZ() >> 4);
    return chunk == null ? Blocks.AIR.defaultBlockState() : chunk.getBlockState(pos);
  }

  public static boolean isOutdoors(Entity entity) {
    return entity
        .level()
        .canSeeSky(BlockPos.containing(entity.getX(), entity.getEyeY(), entity.getZ()));
  }

  @Nullable
  public static String team(Entity entity) {
    Team team = entity.getTeam();
    return team == null ? null : team.getName();
  }

  private static BitSet ofWorld(ConditionTest test, Level level) {
    if (test.key() == ConditionKey.DIMENSIONS) {
      return test.metBy(level.dimension().location(), ConfigNames::untagged);
    }
    return test.metBy(test.key() == ConditionKey.WEATHER ? weather(level) : level.getMoonPhase());
  }

  /** Nearly each of the calls can be another mod's code. */
  private static BitSet guarded(ConditionTest test, Entity entity) {
    try {
      return ofEntity(test, entity);
    } catch (Throwable thrown) {
      ModErrors.report(
          thrown,
          entity.getType(),
          "for a condition on " + EntityType.getKey(entity.getType()) + ", which counts as unmet");
      return ConditionTest.NONE;
    }
  }

  private static BitSet ofEntity(ConditionTest test, Entity entity) {
    LivingEntity living = entity instanceof LivingEntity alive ? alive : null;
    return switch (test.key()) {
      case TYPES ->
          test.metBy(
              EntityKind.ofType(entity.getType(), living != null && GameCalls.isUndead(living)),
              EntityKind::identity);
      case EFFECTS -> living == null ? ConditionTest.NONE : ofEffects(test, living);
      case WEARS -> living == null ? ConditionTest.NONE : ofArmor(test, living);
      case HOLDS -> living == null ? ConditionTest.NONE : ofHands(test, living);
      case STANDING_ON -> ofBlock(test, blockUnderfoot(entity));
      case SCOREBOARD_TAGS -> ofTags(test, entity);
      case TEAMS -> ofTeam(test, team(entity));
      default -> test.metBy(flag(test.key(), entity, living));
    };
  }

  private static boolean flag(ConditionKey key, Entity entity, @Nullable LivingEntity living) {
    return switch (key) {
      case BABY -> living != null && living.isBaby();
      case SPRINTING -> entity.isSprinting();
      case CROUCHING -> entity.isCrouching();
      case PRONE -> living != null && ExposureReader.stance(living) == Wire.Codes.STANCE_PRONE;
      case MOVING -> BodyTable.isMoving(entity);
      case IN_WATER -> entity.isInWater();
      case OUTDOORS -> isOutdoors(entity);
      case BURNING -> entity.isOnFire();
      default -> throw new IllegalArgumentException(key + " is no flag");
    };
  }

  private static BitSet ofEffects(ConditionTest test, LivingEntity entity) {
    BitSet met = ConditionTest.NONE;
    for (MobEffectInstance active : entity.getActiveEffects()) {
      met = ConditionTest.union(met, test.metBy(active.getEffect(), ConfigNames::of));
    }
    return met;
  }

  private static BitSet ofArmor(ConditionTest test, LivingEntity entity) {
    BitSet met = ConditionTest.NONE;
    for (ItemStack piece : entity.getArmorSlots()) {
      met = ConditionTest.union(met, ofItem(test, piece));
    }
    return met;
  }

  private static BitSet ofHands(ConditionTest test, LivingEntity entity) {
    return ConditionTest.union(
        ofItem(test, entity.getMainHandItem()), ofItem(test, entity.getOffhandItem()));
  }

  private static BitSet ofItem(ConditionTest test, ItemStack stack) {
    return stack.isEmpty() ? ConditionTest.NONE : test.metBy(stack.getItem(), ConfigNames::ofItem);
  }

  private static BitSet ofBlock(ConditionTest test, BlockState state) {
    return state.isAir() ? ConditionTest.NONE : test.metBy(state, ConfigNames::of);
  }

  private static BitSet ofTags(ConditionTest test, Entity entity) {
    BitSet met = ConditionTest.NONE;
    for (String tag : entity.getTags()) {
      met = ConditionTest.union(met, test.metBy(tag));
    }
    return met;
  }

  private static BitSet ofTeam(ConditionTest test, @Nullable String team) {
    return team == null ? ConditionTest.NONE : test.metBy(team);
  }
}
