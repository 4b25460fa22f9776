package io.github.Sorcery_Dynasties.anna.life;

import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.nbt.CompoundTag;

/**
 * Tells Anna from her copies. It is saved with her, so a copy carries the stamp of the moment at
 * which it was made.
 *
 * @param life new each time that she is summoned or returns
 * @param age the ticks that she has lived of that life
 */
public record Stamp(UUID life, long age) {
  private static final String LIFE = "AnnaLife";
  private static final String AGE = "AnnaAge";

  static Stamp newLife() {
    return new Stamp(UUID.randomUUID(), 0);
  }

  @Nullable
  static Stamp load(CompoundTag tag) {
    return tag.hasUUID(LIFE) ? new Stamp(tag.getUUID(LIFE), tag.getLong(AGE)) : null;
  }

  void save(CompoundTag tag) {
    tag.putUUID(LIFE, life);
    tag.putLong(AGE, age);
  }

  Stamp aged() {
    return new Stamp(life, age + 1);
  }

  /** After a crash, her chunk can be newer than the record of her. */
  boolean isAsNewAs(Stamp recorded) {
    return life.equals(recorded.life) && age >= recorded.age;
  }
}
