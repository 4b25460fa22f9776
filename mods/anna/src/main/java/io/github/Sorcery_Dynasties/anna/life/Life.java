package io.github.Sorcery_Dynasties.anna.life;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.GameRules;

/**
 * One entity's part in the life cycle: its stamp, its death and its journeys between dimensions.
 */
public final class Life {
  private final AnnaEntity anna;

  /** Null until she has joined a level. */
  @Nullable private Stamp stamp;

  private boolean isChangingDimension;

  public Life(AnnaEntity anna) {
    this.anna = anna;
  }

  public void tick() {
    if (stamp != null) {
      stamp = stamp.aged();
    }
  }

  public void save(CompoundTag tag) {
    if (stamp != null) {
      stamp.save(tag);
    }
  }

  /** A command that edits her cannot change who she is. */
  public void load(CompoundTag tag) {
    if (!anna.isAddedToWorld()) {
      stamp = Stamp.load(tag);
    }
  }

  public void onDeath(Component message) {
    if (anna.level().getGameRules().getBoolean(GameRules.RULE_SHOWDEATHMESSAGES)) {
      anna.getServer().getPlayerList().broadcastSystemMessage(message, false);
    }
    AnnaRegister.of(anna.getServer()).onDeath(anna);
  }

  /** The game adds her copy to the other dimension before it removes her from this one. */
  @Nullable
  public Entity changeDimension(Supplier<Entity> journey) {
    isChangingDimension = true;
    try {
      return journey.get();
    } finally {
      isChangingDimension = false;
    }
  }

  boolean isChangingDimension() {
    return isChangingDimension;
  }

  @Nullable
  Stamp stamp() {
    return stamp;
  }

  void begin(Stamp first) {
    stamp = first;
  }
}
