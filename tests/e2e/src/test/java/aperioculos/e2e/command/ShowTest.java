package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import net.minecraft.core.particles.DustParticleOptions;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.event.entity.living.LivingEvent;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ShowTest extends Operator {
  private static final Vector3f GREEN = new Vector3f(0.2f, 1, 0.2f);
  private static final Vector3f RED = new Vector3f(1, 0.1f, 0.1f);
  private static final Vector3f BLUE = new Vector3f(0.2f, 0.7f, 1);
  private static final Vector3f YELLOW = new Vector3f(1, 1, 0.3f);
  private static final Vector3f ORANGE = new Vector3f(1, 0.55f, 0);

  /** Runs the ticks of one frame, and gives its number of particles. */
  private int frame() {
    alice.particles().clear();
    server.tick(10);
    return alice.particles().size();
  }

  private List<Vec3> dots(Vector3f colour) {
    return alice.particles().stream()
        .filter(dot -> ((DustParticleOptions) dot.type()).colour.equals(colour))
        .map(ServerPlayer.Particle::position)
        .toList();
  }

  @Test
  void drawsConesSightLinesAndSoundPathsWhereTheyAre() {
    boot(
        "[sound]\n"
            + "propagation = true\n"
            + "[[profile]]\n"
            + "entities = [\"pillager\"]\n"
            + "cones = [{ near = 4, far = 12, halfAngle = 30 }]\n");
    Vec3 eyes = mob.getEyePosition();
    run("show", mob);
    frame();
    assertThat(dots(GREEN)).isNotEmpty().allMatch(dot -> dot.x == 0.5 && dot.z < 5.6);
    assertThat(dots(ORANGE))
        .isNotEmpty()
        .allMatch(dot -> Math.abs(dot.distanceTo(eyes) - 4) < 0.01);
    assertThat(dots(YELLOW))
        .allMatch(dot -> dot.distanceTo(eyes) < 12.01 && dot.subtract(eyes).normalize().z > 0.865)
        .anyMatch(dot -> dot.x > 6)
        .anyMatch(dot -> dot.x < -5)
        .anyMatch(dot -> dot.y > 8);

    scene.fill(-1, 1, 3, 1, 8, 3, "white_wool");
    scene.step(alice);
    frame();
    assertThat(dots(GREEN)).isEmpty();
    assertThat(dots(RED)).isNotEmpty().allMatch(dot -> dot.z < 4);
    assertThat(dots(BLUE)).anyMatch(dot -> Math.abs(dot.x - 0.5) > 1.5);
  }

  @Test
  void onlyTheCallerSeesItAndOnlyForItsTime() {
    boot(DEFAULTS);
    ServerPlayer bob = scene.player("Bob", 2.5, 1, 6.5);
    run("show", mob, 1);
    assertThat(List.of(frame(), frame())).allMatch(count -> count > 0);
    assertThat(frame()).isZero();
    assertThat(bob.particles()).isEmpty();
    assertThat(runAs(null, 4, "show", mob)).singleElement().asString().startsWith("Only a player");
  }

  @Test
  void aFrameIsBounded() {
    boot(
        "[[profile]]\nentities = [\"pillager\"]\ncones = ["
            + "{ near = 100, far = 300, halfAngle = 170 },".repeat(8)
            + "]\n");
    run("show", mob);
    assertThat(frame()).isBetween(550, 600);
  }

  @Test
  void endsOnRequestAndWhenEitherIsGone() {
    boot(DEFAULTS);
    run("show", mob);
    run("show", "off");
    assertThat(frame()).isZero();

    run("show", mob);
    alice.changeDimension(server.nether().level());
    server.tick();
    alice.changeDimension(scene.level());
    assertThat(frame()).isZero();

    run("show", mob);
    assertThat(frame()).isPositive();
    mob.discard();
    assertThat(frame()).isZero();
  }

  @Test
  void doesNotOutliveItsServer() throws InterruptedException {
    boot(DEFAULTS);
    run("show", mob);
    var stopped = new WeakReference<>(mob);
    server.crash();
    boot(DEFAULTS);
    for (int i = 0; i < 20 && stopped.get() != null; i++) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(stopped.get()).isNull();
  }

  @Test
  void anotherModsExceptionEndsNeitherTheShowNorTheServer() {
    boot("[gradedSight]\nenabled = true\n");
    server.listen(
        LivingEvent.LivingVisibilityEvent.class,
        event -> {
          throw new IllegalStateException("broken mod");
        });
    run("show", mob);
    server.tick(2);
    assertThat(server.log()).singleElement().asString().contains("broken mod");
    assertThat(alice.particles()).isNotEmpty();
  }
}
