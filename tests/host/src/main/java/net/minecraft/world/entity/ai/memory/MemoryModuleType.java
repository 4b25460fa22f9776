package net.minecraft.world.entity.ai.memory;

import aperioculos.host.Srg;
import com.mojang.serialization.Codec;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.minecraft.core.GlobalPos;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.behavior.PositionTracker;
import net.minecraft.world.entity.monster.hoglin.Hoglin;
import net.minecraft.world.level.pathfinder.Path;

public class MemoryModuleType<U> {
  @Srg("f_26372_")
  public static final MemoryModuleType<LivingEntity> ATTACK_TARGET = new MemoryModuleType<>();

  @Srg("f_26323_")
  public static final MemoryModuleType<LivingEntity> NEAREST_HOSTILE = new MemoryModuleType<>();

  @Srg("f_26333_")
  public static final MemoryModuleType<Mob> NEAREST_VISIBLE_NEMESIS = new MemoryModuleType<>();

  @Srg("f_26343_")
  public static final MemoryModuleType<Hoglin> NEAREST_VISIBLE_HUNTABLE_HOGLIN =
      new MemoryModuleType<>();

  @Srg("f_26370_")
  public static final MemoryModuleType<WalkTarget> WALK_TARGET = new MemoryModuleType<>();

  @Srg("f_26371_")
  public static final MemoryModuleType<PositionTracker> LOOK_TARGET = new MemoryModuleType<>();

  @Srg("f_26377_")
  public static final MemoryModuleType<Path> PATH = new MemoryModuleType<>();

  @Srg("f_26334_")
  public static final MemoryModuleType<UUID> ANGRY_AT = new MemoryModuleType<>();

  @Srg("f_26360_")
  public static final MemoryModuleType<GlobalPos> JOB_SITE = new MemoryModuleType<>();

  @Srg("f_26363_")
  public static final MemoryModuleType<List<GlobalPos>> SECONDARY_JOB_SITE =
      new MemoryModuleType<>();

  @Srg("f_148204_")
  public static final MemoryModuleType<List<LivingEntity>> NEAREST_LIVING_ENTITIES =
      new MemoryModuleType<>();

  @Srg("f_148205_")
  public static final MemoryModuleType<NearestVisibleLivingEntities>
      NEAREST_VISIBLE_LIVING_ENTITIES = new MemoryModuleType<>();

  private MemoryModuleType() {}

  public MemoryModuleType(Optional<Codec<U>> savedWith) {}
}
