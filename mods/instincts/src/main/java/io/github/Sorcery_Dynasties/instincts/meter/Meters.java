package io.github.Sorcery_Dynasties.instincts.meter;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Observation;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import io.github.Sorcery_Dynasties.instincts.decision.Exposure;
import io.github.Sorcery_Dynasties.instincts.mob.Minds;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;

/** Keeps every player's meter at the worst that any hostile mob knows of him. */
public final class Meters {
  private static final int INTERVAL_TICKS = 5;

  /** Somebody who has got this far from a search is out of it. */
  private static final double SEARCH_BLOCKS = 64;

  private final Minds minds;

  /** A player who respawns is a new object that equals the old one. */
  private final Map<ServerPlayer, Meter> meters = new IdentityHashMap<>();

  public Meters(Minds minds) {
    this.minds = minds;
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
    for (Observation observation : AperiOculosAPI.getObservers(player)) {
      KnownTarget memory = observation.getKnownTarget();
      if (worst == Exposure.SEEN || !(observation.getObserver() instanceof Mob mob)) {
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
