package net.minecraft.world.entity.ai.memory;

import aperioculos.host.Srg;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.sensing.Sensor;

/** Unlike the game's, it does not remember whom it has found visible. */
public class NearestVisibleLivingEntities {
  private final LivingEntity owner;
  private final List<LivingEntity> nearestFirst;

  public NearestVisibleLivingEntities(LivingEntity owner, List<LivingEntity> nearestFirst) {
    this.owner = owner;
    this.nearestFirst = nearestFirst;
  }

  @Srg("m_186116_")
  public Optional<LivingEntity> findClosest(Predicate<LivingEntity> filter) {
    return nearestFirst.stream()
        .filter(filter.and(other -> Sensor.isEntityTargetable(owner, other)))
        .findFirst();
  }
}
