package io.github.Sorcery_Dynasties.anna.life;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraftforge.event.RegisterCommandsEvent;
import net.minecraftforge.event.TickEvent;
import net.minecraftforge.event.entity.EntityJoinLevelEvent;
import net.minecraftforge.event.entity.EntityLeaveLevelEvent;
import net.minecraftforge.event.entity.player.PlayerInteractEvent;
import net.minecraftforge.event.server.ServerStoppedEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.SubscribeEvent;

/** Passes Forge's events to the {@link AnnaRegister}. */
public final class LifeEvents {
  private final Extras extras = new Extras();

  /** Last, so that an Anna whom another mod keeps out is not taken for the true one. */
  @SubscribeEvent(priority = EventPriority.LOWEST)
  public void onJoin(EntityJoinLevelEvent event) {
    if (event.getEntity() instanceof AnnaEntity anna
        && event.getLevel() instanceof ServerLevel level
        && !AnnaRegister.of(level.getServer()).admit(anna)) {
      event.setCanceled(true);
      extras.add(anna);
    }
  }

  @SubscribeEvent
  public void onLeave(EntityLeaveLevelEvent event) {
    if (event.getEntity() instanceof AnnaEntity anna
        && event.getLevel() instanceof ServerLevel level) {
      if (anna.isRemoved() && !anna.getRemovalReason().shouldSave()) {
        Beds.vacate(anna);
      }
      AnnaRegister.of(level.getServer()).onLeave(anna);
    }
  }

  @SubscribeEvent
  public void onServerTick(TickEvent.ServerTickEvent event) {
    if (event.phase == TickEvent.Phase.END) {
      extras.clearUp();
      AnnaRegister.of(event.getServer()).tick();
    }
  }

  @SubscribeEvent
  public void onServerStopped(ServerStoppedEvent event) {
    extras.clear();
  }

  /** She gets up for a player who wants her bed, as a villager does. */
  @SubscribeEvent
  public void onUseBlock(PlayerInteractEvent.RightClickBlock event) {
    if (event.getLevel() instanceof ServerLevel level
        && level.getBlockState(event.getPos()).getBlock() instanceof BedBlock) {
      BlockState clicked = level.getBlockState(event.getPos());
      BlockPos head =
          clicked.getValue(BedBlock.PART) == BedPart.HEAD
              ? event.getPos()
              : event.getPos().relative(BedBlock.getConnectedDirection(clicked));
      AnnaRegister.of(level.getServer())
          .loaded()
          .filter(anna -> anna.level() == level && anna.getSleepingPos().equals(Optional.of(head)))
          .ifPresent(AnnaEntity::stopSleeping);
    }
  }

  @SubscribeEvent
  public void onRegisterCommands(RegisterCommandsEvent event) {
    AnnaCommand.register(event.getDispatcher());
  }
}
