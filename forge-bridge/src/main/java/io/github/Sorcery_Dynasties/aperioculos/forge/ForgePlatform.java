package io.github.Sorcery_Dynasties.aperioculos.forge;

import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapability;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import java.nio.file.Path;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraftforge.common.util.FakePlayer;
import net.minecraftforge.fml.ModList;
import net.minecraftforge.fml.loading.FMLPaths;

/** The {@link Platform} that Forge is. */
public final class ForgePlatform implements Platform {
  @Override
  public Path gameFolder() {
    return FMLPaths.GAMEDIR.get();
  }

  @Override
  public boolean isModLoaded(String id) {
    return ModList.get().isLoaded(id);
  }

  @Override
  public boolean hasDependantMod() {
    return ModList.get().getMods().stream()
        .flatMap(mod -> mod.getDependencies().stream())
        .anyMatch(dependency -> dependency.getModId().equals(MOD_ID));
  }

  @Override
  public boolean isFakePlayer(Entity entity) {
    return entity instanceof FakePlayer;
  }

  @Override
  public Attribute hearingAttribute() {
    return ModAttributes.HEARING_MULTIPLIER.get();
  }

  @Override
  public Attribute visibilityAttribute() {
    return ModAttributes.VISIBILITY.get();
  }

  @Override
  public Attribute loudnessAttribute() {
    return ModAttributes.LOUDNESS.get();
  }

  @Override
  public double ownHearingMultiplier(LivingEntity entity) {
    return HearingCapability.ownMultiplier(entity);
  }

  @Override
  public void setOwnHearingMultiplier(LivingEntity entity, double multiplier) {
    entity
        .getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
        .ifPresent(hearing -> hearing.setHearingMultiplier(multiplier));
  }
}
