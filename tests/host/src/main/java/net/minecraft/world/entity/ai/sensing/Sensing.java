package net.minecraft.world.entity.ai.sensing;

import aperioculos.host.Srg;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;

/** Keeps each line of sight that a mob has asked for. */
public class Sensing {
  private final Mob mob;
  private final Map<Integer, Boolean> answers = new HashMap<>();

  public Sensing(Mob mob) {
    this.mob = mob;
  }

  @Srg("m_148306_")
  public boolean hasLineOfSight(Entity other) {
    return answers.computeIfAbsent(other.getId(), id -> mob.hasLineOfSight(other));
  }
}
