package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.instincts.decision.Point;
import java.util.Optional;
import java.util.UUID;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.entity.Mob;

/** A search that is under way, as the mob carries it through a restart or an unloaded chunk. */
record SavedSearch(Point place, UUID enemy) {
  private static final String KEY = "aperioculos_instincts:search";

  /** A mob that is loaded later than this has long since given up. */
  private static final int VALID_TICKS = 1200;

  void write(Mob mob) {
    var tag = new CompoundTag();
    tag.putDouble("x", place.x());
    tag.putDouble("y", place.y());
    tag.putDouble("z", place.z());
    tag.putUUID("enemy", enemy);
    tag.putLong("until", mob.level().getGameTime() + VALID_TICKS);
    mob.getPersistentData().put(KEY, tag);
  }

  static void erase(Mob mob) {
    mob.getPersistentData().remove(KEY);
  }

  static Optional<SavedSearch> take(Mob mob) {
    CompoundTag tag = mob.getPersistentData().getCompound(KEY);
    erase(mob);
    var place = new Point(tag.getDouble("x"), tag.getDouble("y"), tag.getDouble("z"));
    return tag.hasUUID("enemy")
            && tag.getLong("until") > mob.level().getGameTime()
            && Double.isFinite(place.distanceTo(Point.ZERO))
        ? Optional.of(new SavedSearch(place, tag.getUUID("enemy")))
        : Optional.empty();
  }
}
