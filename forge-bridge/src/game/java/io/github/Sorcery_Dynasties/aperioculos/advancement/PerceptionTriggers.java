package io.github.Sorcery_Dynasties.aperioculos.advancement;

import com.google.common.collect.MapMaker;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.Memory;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptKind;
import io.github.Sorcery_Dynasties.aperioculos.game.PerceptSink;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;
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
  public boolean wants(PerceptKind kind) {
    return switch (kind) {
      case SPOTTED -> spotted.isUsed;
      case HEARD -> false;
      default -> alerted.isUsed || escaped.isUsed;
    };
  }

  @Override
  public void serverStopped() {
    List.of(spotted, alerted, escaped).forEach(trigger -> trigger.isUsed = false);
  }

  @Override
  public void spotted(LivingEntity observer, LivingEntity target) {
    if (spotted.isUsed && target instanceof ServerPlayer player) {
      spotted.fire(player, observer);
    }
  }

  @Override
  public void memoryChanged(
      PerceptKind kind,
      LivingEntity observer,
      @Nullable LivingEntity target,
      Memory memory,
      Wire.AlertLevel previousLevel,
      boolean fromBlindSide) {
    if (!wants(kind) || !(target instanceof ServerPlayer player)) {
      return;
    }
    if (kind == PerceptKind.ALERT_LEVEL && memory.level() == Wire.AlertLevel.ALERTED) {
      pursuers
          .computeIfAbsent(player, key -> Collections.newSetFromMap(weakIdentityMap()))
          .add(observer);
      alerted.fire(player, observer);
    } else if ((kind == PerceptKind.FORGOTTEN || hasGivenUp(observer, memory, player))
        && pursuers.containsKey(player)
        && pursuers.get(player).remove(observer)
        && player.isAlive()
        && !player.isSpectator()) {
      escaped.fire(player, observer);
    }
  }

  /** A mob's own AI may keep up the chase after its awareness has gone. */
  private static boolean hasGivenUp(LivingEntity observer, Memory memory, ServerPlayer player) {
    return memory.level() == Wire.AlertLevel.UNAWARE
        && !memory.inSight()
        && !(observer instanceof Mob mob && mob.getTarget() == player);
  }
}
