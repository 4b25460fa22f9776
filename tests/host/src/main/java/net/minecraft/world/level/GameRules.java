package net.minecraft.world.level;

import aperioculos.host.Srg;

/** Only to compile against: the host never makes one. */
public abstract class GameRules {

  @Srg("f_46142_")
  public static final Key<BooleanValue> RULE_SHOWDEATHMESSAGES = null;

  private GameRules() {}

  @Srg("m_46207_")
  public abstract boolean getBoolean(Key<BooleanValue> rule);

  public static final class Key<T> {
    private Key() {}
  }

  public static class BooleanValue {
    private BooleanValue() {}
  }
}
