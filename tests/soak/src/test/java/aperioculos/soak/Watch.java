package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.eventbus.api.Event;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** A guard who sees and hears a thief, and who must still do so after whatever a test has done. */
@Timeout(300)
abstract class Watch {
  static final int SCAN = 10;
  static final String PLAIN = "vision.viewFieldAngle = 180\n";

  /** With it the game is asked for {@code getVisibilityPercent} in the middle of an operation. */
  static final String GRADED = "gradedSight.enabled = true\n";

  static final ResourceLocation BANG = new ResourceLocation("soak", "bang");

  TestServer server;
  Scene scene;
  Mob guard;
  ServerPlayer thief;
  List<TargetSpottedEvent> spotted;
  List<VibrationPerceivedEvent> heard;

  void boot(String config) {
    server = TestServer.boot(config);
    scene = server.overworld();
    scene.fill(-16, 0, -16, 15, 0, 15, "stone");
    guard = scene.mob("pillager", 0.5, 1, 0.5);
    thief = scene.player(0.5, 1, 5.5);
    spotted = server.record(TargetSpottedEvent.class);
    heard = server.record(VibrationPerceivedEvent.class);
  }

  @AfterEach
  void stop() {
    Native.armFault(0);
    if (server != null) {
      server.close();
    }
    assertThat(Native.openCount()).as("open handles").isZero();
  }

  /** Forgets the events so far, and ticks to the end of the next scan. */
  void scan() {
    spotted.clear();
    heard.clear();
    server.tick(SCAN - server.minecraft().getTickCount() % SCAN);
  }

  /** A tick in which nothing is due never enters the engine. Nobody hears this sound. */
  void tickWithACall() {
    bang(new Vec3(40, 1, 40), 1);
    server.tick();
  }

  void bang(Vec3 position, double range) {
    AperiOculosAPI.reportNoise(scene.level(), position, BANG, range, null);
  }

  /** Also builds a wall and takes it down, which only a mirror that is kept up to date can see. */
  void assertStillOnWatch() {
    scene.step(thief);
    scan();
    assertThat(spotted).filteredOn(event -> event.getObserver() == guard).hasSize(1);
    assertThat(heard)
        .filteredOn(event -> event.getListener() == guard && event.getSourceEntity() == thief)
        .hasSize(1);
    scene.fill(0, 1, 3, 0, 3, 3, "stone");
    assertThat(AperiOculosAPI.canSee(guard, thief)).isFalse();
    scene.fill(0, 1, 3, 0, 3, 3, "air");
    assertThat(AperiOculosAPI.canSee(guard, thief)).isTrue();
  }

  void assertUndisturbed() {
    assertStillOnWatch();
    assertThat(errors()).isEmpty();
    assertThat(scene.forcedChunkLoads()).isZero();
  }

  List<String> errors() {
    return server.log().stream().filter(line -> line.startsWith("ERROR")).toList();
  }

  int count(String counter) {
    return Footprint.count(scene.level(), counter);
  }

  /** Listens to the next such event only. */
  <T extends Event> void once(Class<T> type, Consumer<T> listener) {
    var done = new AtomicBoolean();
    server.listen(
        type,
        event -> {
          if (!done.getAndSet(true)) {
            listener.accept(event);
          }
        });
  }
}
