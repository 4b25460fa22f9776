package net.minecraft.world.level;

import aperioculos.host.Srg;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.AABB;

public interface EntityGetter {
  @Srg("m_6249_")
  List<Entity> getEntities(Entity except, AABB box, Predicate<? super Entity> filter);

  @Srg("m_6907_")
  List<? extends Player> players();

  @Srg("m_6443_")
  default <T extends Entity> List<T> getEntitiesOfClass(
      Class<T> type, AABB box, Predicate<? super T> filter) {
    List<T> found = new ArrayList<>();
    for (Entity entity :
        getEntities(
            null,
            box,
            candidate -> type.isInstance(candidate) && filter.test(type.cast(candidate)))) {
      found.add(type.cast(entity));
    }
    return found;
  }

  @Srg("m_45976_")
  default <T extends Entity> List<T> getEntitiesOfClass(Class<T> type, AABB box) {
    return getEntitiesOfClass(type, box, entity -> !entity.isSpectator());
  }
}
