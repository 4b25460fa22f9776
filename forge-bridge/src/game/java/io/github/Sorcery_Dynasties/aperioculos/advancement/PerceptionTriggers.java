package io.github.Sorcery_Dynasties.aperioculos.advancement;

import com.google.common.collect.MapMaker;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Percept;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minecraft.advancements.CriteriaTriggers;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/**
 * Fires {@code aperioculos:spotted}, {@code alerted} and {@code escaped} from a tick's percepts.
 */
public final class PerceptionTriggers implements PerceptSink {
  private final ObserverTrigger spotted = new ObserverTrigger("spotted");
  private final ObserverTrigger alerted = new ObserverTrigger("alerted");
  private final ObserverTrigger escaped = new ObserverTrigger("escaped");

  /**
   * The mobs that each player has alerted. A player who respawns is a new key, and escapes nobody.
   */
  private final Map<ServerPlayer, Set<LivingEntity>> pursuers = weakIdentityMap();

  private static <K, V> Map<K, V> weakIdentityMap() {
    return new MapMaker().concurrencyLevel(1).weakKeys().makeMap();
  }

  public void register() {
    List.of(spotted, alerted, escaped).forEach(CriteriaTriggers::register);
  }

  @Override
  public void report(Percept percept) {
    if (percept instanceof Percept.Spotted seen && seen.target() instanceof ServerPlayer player) {
      spotted.fire(player, seen.observer());
    } else if (percept instanceof Percept.MemoryChanged changed
        && changed.target() instanceof ServerPlayer player) {
      memoryChanged(changed, player);
    }
  }

  private void memoryChanged(Percept.MemoryChanged changed, ServerPlayer player) {
    LivingEntity observer = changed.observer();
    if (changed.change() == Percept.Change.ALERT_LEVEL
        && changed.memory().level() == Wire.AlertLevel.ALERTED) {
      pursuers
          .computeIfAbsent(player, key -> Collections.newSetFromMap(weakIdentityMap()))
          .add(observer);
      alerted.fire(player, observer);
    } else if (hasGivenUp(changed, player)
        && pursuers.containsKey(player)
        && pursuers.get(player).remove(observer)
        && player.isAlive()
        && !player.isSpectator()) {
      escaped.fire(player, observer);
    }
  }

  /** A mob's own AI may keep up the chase after its awareness has gone. */
  private static boolean hasGivenUp(Percept.MemoryChanged changed, ServerPlayer player) {
    return changed.change() == Percept.Change.FORGOTTEN
        || changed.memory().level() == Wire.AlertLevel.UNAWARE
            && !changed.memory().inSight()
            && !(changed.observer() instanceof Mob mob && mob.getTarget() == player);
  }
}
