package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ConditionReader;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ExposureReader;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.GameCalls;
import io.github.Sorcery_Dynasties.aperioculos.mirror.BlockShapes;
import io.github.Sorcery_Dynasties.aperioculos.mirror.SectionMirror;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.StreamSupport;
import javax.annotation.Nullable;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.LiquidBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.AABB;

/** What a report about one observer wants to know of the game. No chunk is loaded for it. */
record GameFacts(LivingEntity observer, BodyTable bodies) {
  private static final int AIR = -1;

  record Wanted(
      List<Integer> names, List<Integer> entities, List<int[]> blocks, List<int[]> sections) {}

  private record EntityFacts(
      Identity identity,
      boolean undead,
      @Nullable String profile,
      boolean crouching,
      boolean prone,
      boolean glowing,
      int light,
      int heldLight,
      double visibilityPercent,
      double visibilityAttribute,
      List<String> effects,
      List<Identity> armor,
      @Nullable Identity mainHand,
      @Nullable Identity offHand,
      Identity standingOn,
      Set<String> scoreboardTags,
      @Nullable String team,
      boolean baby,
      boolean sprinting,
      boolean moving,
      boolean inWater,
      boolean outdoors,
      boolean burning) {}

  private record SectionBlock(Identity identity, BlockDescription description) {}

  private record SectionFacts(Set<SectionBlock> palette, int[] cells) {}

  Map<String, List<?>> give(Wanted wanted) {
    return Map.of(
        "names", wanted.names.stream().map(this::name).toList(),
        "entities", wanted.entities.stream().map(this::describe).toList(),
        "blocks", wanted.blocks.stream().map(this::blockId).toList(),
        "sections", wanted.sections.stream().map(this::section).toList());
  }

  private String name(int slot) {
    return Messages.plain(Messages.name(bodies.entity(slot)));
  }

  private EntityFacts describe(int slot) {
    LivingEntity entity = bodies.entity(slot);
    EntityKind kind = EntityKind.of(entity);
    var exposure = new ExposureReader();
    return new EntityFacts(
        kind.identity(),
        kind.undead(),
        kind.profile(),
        ExposureReader.stance(entity) == Wire.Codes.STANCE_CROUCHING,
        ExposureReader.stance(entity) == Wire.Codes.STANCE_PRONE,
        entity.isCurrentlyGlowing(),
        Math.max(exposure.feetLight(entity), exposure.eyeLight(entity)),
        ExposureReader.heldLight(entity),
        ExposureReader.visibility(entity, observer),
        bodies.visibilityAttribute(slot),
        entity.getActiveEffects().stream()
            .map(active -> ConfigNames.of(active.getEffect()).id())
            .toList(),
        StreamSupport.stream(entity.getArmorSlots().spliterator(), false)
            .map(GameFacts::item)
            .filter(Objects::nonNull)
            .toList(),
        item(entity.getMainHandItem()),
        item(entity.getOffhandItem()),
        ConfigNames.of(ConditionReader.blockUnderfoot(entity)),
        entity.getTags(),
        ConditionReader.team(entity),
        entity.isBaby(),
        entity.isSprinting(),
        BodyTable.isMoving(entity),
        entity.isInWater(),
        ConditionReader.isOutdoors(entity),
        entity.isOnFire());
  }

  @Nullable
  private static Identity item(ItemStack stack) {
    return stack.isEmpty() ? null : ConfigNames.ofItem(stack.getItem());
  }

  @Nullable
  private String blockId(int[] cell) {
    LevelChunk chunk = SectionMirror.loadedChunk(level(), cell[0] >> 4, cell[2] >> 4);
    return chunk == null
        ? null
        : ConfigNames.of(chunk.getBlockState(new BlockPos(cell[0], cell[1], cell[2]))).id();
  }

  @Nullable
  private SectionFacts section(int[] at) {
    LevelChunk chunk = SectionMirror.loadedChunk(level(), at[0], at[2]);
    if (chunk == null) {
      return null;
    }
    var origin = new BlockPos(16 * at[0], 16 * at[1], 16 * at[2]);
    Map<SectionBlock, Integer> palette = new LinkedHashMap<>();
    Map<BlockState, Integer> withFixedShape = new HashMap<>();
    var cells = new int[4096];
    for (int cell = 0; cell < cells.length; cell++) {
      BlockPos pos = origin.offset(cell & 15, cell >> 8, cell >> 4 & 15);
      BlockState state = chunk.getBlockState(pos);
      cells[cell] = withFixedShape.getOrDefault(state, AIR);
      if (cells[cell] == AIR && !state.isAir()) {
        SectionBlock block = blockAt(pos, state);
        cells[cell] = palette.computeIfAbsent(block, added -> palette.size());
        if (!block.description.varies()) {
          withFixedShape.put(state, cells[cell]);
        }
      }
    }
    return new SectionFacts(palette.keySet(), cells);
  }

  private SectionBlock blockAt(BlockPos pos, BlockState state) {
    // The mirror has fluids as empty, and leaves those who stand on them to the game's ray.
    boolean carries = state.getBlock() instanceof LiquidBlock && GameCalls.standsOnFluids(observer);
    List<AABB> fixed = carries ? null : BlockShapes.fixedBoxes(state);
    List<AABB> boxes = fixed != null ? fixed : BlockShapes.boxesAt(level(), pos, observer);
    return new SectionBlock(
        BlockShapes.identity(state),
        new BlockDescription(BlockDescription.corners(boxes), fixed == null, null, null));
  }

  private ServerLevel level() {
    return (ServerLevel) observer.level();
  }
}
