package io.github.Sorcery_Dynasties.aperioculos.capability;

import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraftforge.common.capabilities.RegisterCapabilitiesEvent;
import net.minecraftforge.event.AttachCapabilitiesEvent;
import net.minecraftforge.event.entity.player.PlayerEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.eventbus.api.IEventBus;

/**
 * Attaches the providers, and carries what a player has saved over a respawn. Not for other mods.
 */
public final class CapabilityHandler {
  private static final ResourceLocation HEARING = new ResourceLocation(Platform.MOD_ID, "hearing");
  private static final ResourceLocation MEMORY = new ResourceLocation(Platform.MOD_ID, "memory");

  private CapabilityHandler() {}

  public static void register(IEventBus modBus, IEventBus forgeBus) {
    modBus.addListener(
        EventPriority.NORMAL,
        false,
        RegisterCapabilitiesEvent.class,
        event -> event.register(IHearingCapability.class));
    forgeBus.addGenericListener(Entity.class, CapabilityHandler::attach);
    forgeBus.addListener(
        EventPriority.NORMAL, false, PlayerEvent.Clone.class, CapabilityHandler::carryOver);
    HearingSync.register(forgeBus);
  }

  private static void attach(AttachCapabilitiesEvent<Entity> event) {
    if (event.getObject() instanceof LivingEntity entity) {
      var hearing = new HearingCapabilityProvider(entity);
      event.addCapability(HEARING, hearing);
      event.addListener(hearing::invalidate);
      event.addCapability(MEMORY, new SavedMemories(entity, hearing));
    }
  }

  private static void carryOver(PlayerEvent.Clone event) {
    var profiles = new CompoundTag();
    SavedProfiles.save(event.getOriginal(), profiles);
    SavedProfiles.load(event.getEntity(), profiles);
    event.getOriginal().reviveCaps();
    double multiplier = HearingCapability.ownMultiplier(event.getOriginal());
    event.getOriginal().invalidateCaps();
    if (!Double.isNaN(multiplier)) {
      event
          .getEntity()
          .getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
          .ifPresent(hearing -> hearing.setHearingMultiplier(multiplier));
    }
  }
}
