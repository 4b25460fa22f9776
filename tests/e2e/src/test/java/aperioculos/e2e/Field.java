package aperioculos.e2e;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.capability.IHearingCapability;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.AfterEach;

/** A server with a stone floor at y = 0, at noon, and a record of the two classic events. */
abstract class Field {
  static final int SCAN = 10;

  TestServer server;
  Scene scene;
  List<TargetSpottedEvent> spotted;
  List<VibrationPerceivedEvent> heard;

  static String preset() {
    try {
      return Files.readString(Path.of("config/stealth.toml"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void boot() {
    boot(TestServer.with());
  }

  void boot(String config) {
    boot(TestServer.with().config(config));
  }

  void boot(TestServer.Options options) {
    attach(options.boot());
    scene.fill(-24, 0, -24, 24, 0, 24, "stone");
  }

  void attach(TestServer running) {
    server = running;
    scene = server.overworld();
    spotted = server.record(TargetSpottedEvent.class);
    heard = server.record(VibrationPerceivedEvent.class);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  /** At the origin, facing +Z. */
  Mob mob(String type) {
    return scene.mob(type, 0.5, 1, 0.5);
  }

  /** This many blocks in front of a mob at the origin. */
  ServerPlayer playerAt(double distance) {
    return scene.player(0.5, 1, 0.5 + distance);
  }

  /** Saves a mob, and loads it in its own place. */
  Mob reloaded(Mob mob) {
    var saved = new CompoundTag();
    mob.save(saved);
    mob.discard();
    var loaded = (Mob) EntityType.create(saved, scene.level()).orElseThrow();
    scene.level().addFreshEntity(loaded);
    return loaded;
  }

  /** Who spots anybody in the next scan. */
  List<LivingEntity> spotters() {
    spotted.clear();
    server.tick(SCAN);
    return spotted.stream().map(TargetSpottedEvent::getObserver).toList();
  }

  /** Who hears what has been emitted since the last tick. */
  List<LivingEntity> hearers() {
    heard.clear();
    server.tick();
    return heard.stream().map(VibrationPerceivedEvent::getListener).toList();
  }

  static IHearingCapability hearing(LivingEntity entity) {
    return entity
        .getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
        .resolve()
        .orElseThrow();
  }
}
