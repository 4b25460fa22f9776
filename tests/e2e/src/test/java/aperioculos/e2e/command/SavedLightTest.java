package aperioculos.e2e.command;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Reference;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.Terrain;
import java.nio.file.Path;
import java.util.stream.IntStream;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.LightLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedLightTest extends Operator {
  @Test
  void sealedCavesOfASaveAreDarkInTheHostToo(@TempDir Path folder) throws Exception {
    Path terrain = folder.resolve("terrain");
    Path save = Reference.path("worlds/forest");
    assertThat(
            CaptureTest.execute("examples/export_terrain", "--max-chunks=16", save, terrain).code())
        .isZero();
    boot(TestServer.with().terrain(Terrain.read(terrain)).config(preset()));

    assertThat(
            IntStream.of(-100, -34, 200, 400)
                .map(y -> scene.level().getBrightness(LightLayer.SKY, new BlockPos(15, y, 48))))
        .containsExactly(0, 0, 15, 15);
    mob = scene.mob("pillager", 22.5, -34, 48.5);
    alice = scene.player("Alice", 15.5, -34, 48.5);
    Scene.lookAt(mob, alice.getEyePosition());
    assertThat(String.join("\n", run("explain", mob, "@s")))
        .contains("does not see Alice")
        .containsIgnoringCase("light");
  }
}
