package io.github.Sorcery_Dynasties.aperioculos.mixin;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.behavior.PoiCompetitorScan;
import net.minecraft.world.entity.ai.behavior.SetLookAndInteract;
import net.minecraft.world.entity.ai.memory.NearestVisibleLivingEntities;
import net.minecraft.world.entity.ai.sensing.SecondaryPoiSensor;
import net.minecraft.world.entity.ai.sensing.Sensing;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.spongepowered.asm.mixin.Mixin;

/** Changes nothing: Mixin shows a class only to the plugins of those who target it. */
@Mixin({
  ServerLevel.class,
  Level.class,
  LivingEntity.class,
  Sensing.class,
  ClipContext.class,
  BlockBehaviour.BlockStateBase.class,
  VoxelShape.class,
  PoiCompetitorScan.class,
  SetLookAndInteract.class,
  NearestVisibleLivingEntities.class,
  SecondaryPoiSensor.class
})
abstract class InspectedClassesMixin {}
