package aperioculos.bench;

import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.Terrain;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.level.EngineLevelBackend;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * The game's recorded rays, answered by the baseline and by the engine. All answers are checked.
 */
final class RayBenchmark {
  private static final int WARM_UP_ROUNDS = 40;
  private static final int ROUNDS = 60;

  private final double[] ends;
  private final boolean[] expected;
  private final boolean[] clear;
  private final ByteBuffer batch;
  private final ByteBuffer answers;

  RayBenchmark(Path file) throws IOException {
    List<String[]> rows;
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      rows = text.lines().skip(1).map(line -> line.split(" ")).toList();
    }
    ends =
        rows.stream()
            .flatMap(row -> Arrays.stream(row, 0, 6))
            .mapToDouble(Double::parseDouble)
            .toArray();
    expected = new boolean[rows.size()];
    for (int ray = 0; ray < expected.length; ray++) {
      expected[ray] = rows.get(ray)[6].equals("0");
    }
    clear = new boolean[expected.length];
    batch = RequestBuffer.allocate(ends.length * Double.BYTES);
    batch.asDoubleBuffer().put(ends);
    answers = RequestBuffer.allocate(expected.length);
  }

  /** Adds nanoseconds a ray. */
  void run(Terrain terrain, Samples samples) {
    try (TestServer server = TestServer.with().terrain(terrain).boot()) {
      server.tick();
      var java = new JavaRays(server.minecraft().overworld());
      LevelPerception perception = LevelPerception.of(server.minecraft().overworld());
      for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        Samples kept = round < 0 ? new Samples() : samples;
        kept.add("ray java", time(() -> inJava(java)));
        kept.add("ray single", time(() -> oneByOne(perception)));
        kept.add("ray batch", time(() -> batched(perception)));
      }
    }
  }

  private double time(Runnable implementation) {
    Arrays.fill(clear, false);
    long start = System.nanoTime();
    implementation.run();
    long nanos = System.nanoTime() - start;
    if (!Arrays.equals(clear, expected)) {
      throw new IllegalStateException("Ray " + Arrays.mismatch(clear, expected) + " is wrong");
    }
    return (double) nanos / clear.length;
  }

  private void inJava(JavaRays java) {
    for (int ray = 0, i = 0; ray < clear.length; ray++, i += 6) {
      clear[ray] =
          java.isClear(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], ends[i + 4], ends[i + 5]);
    }
  }

  private void oneByOne(LevelPerception perception) {
    for (int ray = 0; ray < clear.length; ray++) {
      clear[ray] = ask(perception, 6 * ray) == Wire.Codes.LINE_CLEAR;
    }
  }

  private int ask(LevelPerception perception, int i) {
    return perception.line(
        ends[i], ends[i + 1], ends[i + 2], ends[i + 3], ends[i + 4], ends[i + 5]);
  }

  private void batched(LevelPerception perception) {
    perception.ask(senses -> ((EngineLevelBackend) senses).lines(batch, answers));
    for (int ray = 0; ray < clear.length; ray++) {
      clear[ray] = answers.get(ray) == Wire.Codes.LINE_CLEAR;
    }
  }
}
