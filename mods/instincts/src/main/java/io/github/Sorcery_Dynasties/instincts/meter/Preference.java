package io.github.Sorcery_Dynasties.instincts.meter;

import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.player.Player;

/** What each player can turn off. It is saved with him, and outlasts his death. */
public enum Preference {
  METER("aperioculos_instincts:meterOff"),
  SOUND("aperioculos_instincts:soundOff");

  private final String key;

  Preference(String key) {
    this.key = key;
  }

  public boolean isOn(Player player) {
    return !player.getPersistentData().getCompound(Player.PERSISTED_NBT_TAG).getBoolean(key);
  }

  public void set(Player player, boolean on) {
    CompoundTag kept = player.getPersistentData().getCompound(Player.PERSISTED_NBT_TAG);
    kept.putBoolean(key, !on);
    player.getPersistentData().put(Player.PERSISTED_NBT_TAG, kept);
  }
}
