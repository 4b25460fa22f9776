package net.minecraft.world.level.pathfinder;

import aperioculos.host.Srg;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.PathNavigationRegion;

/** Only to compile against: the host never makes one. */
public abstract class NodeEvaluator {

  @Srg("f_77312_")
  protected PathNavigationRegion level;

  @Srg("f_77316_")
  protected int entityHeight;

  public NodeEvaluator() {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_6028_")
  public void prepare(PathNavigationRegion region, Mob mob) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_6802_")
  public void done() {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }

  @Srg("m_77351_")
  public void setCanPassDoors(boolean canPass) {
    throw new UnsupportedOperationException("The host has no node evaluators");
  }
}
