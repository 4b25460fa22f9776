package io.github.Sorcery_Dynasties.anna.life;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.anna.Content;
import java.util.List;
import net.minecraft.core.GlobalPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.phys.Vec3;

/** Anna as she last was, to bring her back from. */
record Snapshot(CompoundTag data, GlobalPos place) {
  /** What belongs to one body in one place, and does not return with her. */
  private static final List<String> LEFT_BEHIND =
      List.of("UUID", "Health", "DeathTime", "Fire", "Air", "FallDistance", "Motion", "SleepingX");

  /** All that outlasts her death. */
  private static final List<String> IDENTITY = List.of("CustomName", "Tags");

  /** A passenger is saved at her vehicle's position. */
  private static final double NEAR = 8;

  static Snapshot of(AnnaEntity anna) {
    return new Snapshot(
        anna.saveWithoutId(new CompoundTag()),
        GlobalPos.of(anna.level().dimension(), anna.blockPosition()));
  }

  boolean wasTakenNear(AnnaEntity anna) {
    return place.dimension() == anna.level().dimension()
        && place.pos().closerThan(anna.blockPosition(), NEAR);
  }

  boolean isOnALead() {
    return data.contains("Leash");
  }

  Snapshot afterDeath() {
    var kept = new CompoundTag();
    IDENTITY.stream().filter(data::contains).forEach(key -> kept.put(key, data.get(key)));
    return new Snapshot(kept, place);
  }

  /** A new entity, in full health, that has not joined the level yet. */
  AnnaEntity restore(ServerLevel level, Vec3 position) {
    AnnaEntity anna = Content.ANNA.get().create(level);
    CompoundTag kept = data.copy();
    LEFT_BEHIND.forEach(kept::remove);
    anna.load(anna.saveWithoutId(new CompoundTag()).merge(kept));
    anna.moveTo(position.x, position.y, position.z, 0, 0);
    return anna;
  }
}
