package io.github.Sorcery_Dynasties.instincts.meter;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import io.github.Sorcery_Dynasties.instincts.decision.Exposure;
import io.github.Sorcery_Dynasties.instincts.mob.Minds;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;

/** Keeps every player's meter at the worst that any hostile mob knows of him. */
public final class Meters {
  private static final int INTERVAL_TICKS = 5;

  /** Somebody who has got this far from a search is out of it. */
  private static final double SEARCH_BLOCKS = 64;

  private final Minds minds;

  /** A player who respawns is a new object that equals the old one. */
  private final Map<ServerPlayer, Meter> meters = new IdentityHashMap<>();

  private final Map<Player, Set<Mob>> observers = new IdentityHashMap<>();

  public Meters(Minds minds) {
    this.minds = minds;
  }

  public void awarenessChanged(AwarenessEvent event) {
    if (event.getTarget() instanceof ServerPlayer player
        && event.getObserver() instanceof Mob mob) {
      observers.computeIfAbsent(player, key -> new HashSet<>()).add(mob);
    }
  }

  public void tick(MinecraftServer server, Settings settings) {
    int now = server.getTickCount();
    if (now % INTERVAL_TICKS != 0) {
      return;
    }
    List<ServerPlayer> players = server.getPlayerList().getPlayers();
    for (ServerPlayer known : List.copyOf(meters.keySet())) {
      if (players.stream().noneMatch(player -> player == known)) {
        meters.remove(known).close();
        observers.remove(known);
      }
    }
    Map<UUID, Double> searches = minds.searchedFor(SEARCH_BLOCKS);
    for (ServerPlayer player : players) {
      update(player, searches.get(player.getUUID()), settings, now);
    }
  }

  private void update(ServerPlayer player, @Nullable Double patience, Settings settings, int now) {
    Exposure worst = patience != null ? Exposure.SEARCHED_FOR : Exposure.HIDDEN;
    // Awareness fades long before a search ends, and an empty bar would read as safe.
    double awareness = patience != null ? patience : 0;
    for (Iterator<Mob> mobs = observers.getOrDefault(player, new HashSet<>()).iterator();
        mobs.hasNext() && worst != Exposure.SEEN; ) {
      Mob mob = mobs.next();
      KnownTarget memory =
          mob.isAlive() ? AperiOculosAPI.getBlackboard(mob).getKnownTarget(player) : null;
      if (memory == null || memory.getAwareness() == 0 && !memory.isInSight()) {
        mobs.remove();
        continue;
      }
      Exposure exposure = minds.exposureTo(mob, player, memory);
      if (exposure != null) {
        worst = worst.orWorse(exposure);
        awareness = Math.max(awareness, memory.getAwareness());
      }
    }
    meters.computeIfAbsent(player, Meter::new).update(worst, awareness, settings, now);
  }
}
