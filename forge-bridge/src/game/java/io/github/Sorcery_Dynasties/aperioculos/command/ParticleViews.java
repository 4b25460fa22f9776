package io.github.Sorcery_Dynasties.aperioculos.command;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.core.particles.DustParticleOptions;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3f;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The drawings that players have asked to see, at most one each. Only on the server thread. */
final class ParticleViews {
  private static final Logger LOGGER = LoggerFactory.getLogger(ParticleViews.class);

  private static final int FRAME_TICKS = 10;
  private static final float DUST_SIZE = 1.5f;

  /** Any nearer, a dot would fill the screen. */
  private static final double CLEAR_OF_THE_EYES = 1;

  private record View(Mob mob, int firstTick, int ticks) {}

  private final Map<UUID, View> running = new HashMap<>();

  void start(ServerPlayer viewer, Mob mob, int ticks) {
    running.put(viewer.getUUID(), new View(mob, mob.getServer().getTickCount() + 1, ticks));
  }

  void stop(ServerPlayer viewer) {
    running.remove(viewer.getUUID());
  }

  void stopAll() {
    running.clear();
  }

  void tick(MinecraftServer server) {
    if (!running.isEmpty()) {
      running
          .entrySet()
          .removeIf(
              entry ->
                  !drawFrame(
                      entry.getValue(),
                      server.getPlayerList().getPlayer(entry.getKey()),
                      server.getTickCount()));
    }
  }

  /** Returns whether the view goes on. */
  private static boolean drawFrame(View view, @Nullable ServerPlayer viewer, int now) {
    int age = now - view.firstTick;
    if (viewer == null
        || age >= view.ticks
        || !view.mob.isAlive()
        || viewer.level() != view.mob.level()) {
      return false;
    }
    try {
      if (age % FRAME_TICKS == 0) {
        Answer frame = new Questions(view.mob, Messages.of(viewer)).frame();
        frame.particles().forEach(particle -> send(viewer, particle));
      }
      return true;
    } catch (RuntimeException e) {
      // A frame runs other mods' code, and is not worth a server.
      LOGGER.warn("/aperioculos show has stopped early", e);
      return false;
    }
  }

  private static void send(ServerPlayer viewer, Answer.Particle particle) {
    var at = new Vec3(particle.at()[0], particle.at()[1], particle.at()[2]);
    if (at.distanceTo(viewer.getEyePosition()) > CLEAR_OF_THE_EYES) {
      var dust = new DustParticleOptions(new Vector3f(particle.colour()), DUST_SIZE);
      viewer.serverLevel().sendParticles(viewer, dust, true, at.x, at.y, at.z, 1, 0, 0, 0, 0);
    }
  }
}
