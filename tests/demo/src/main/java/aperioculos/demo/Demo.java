package aperioculos.demo;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import aperioculos.host.world.Terrain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Tells Anna's story in the headless host: {@code Demo PICTURE [EXPORTED_TERRAIN]}. */
public final class Demo {
  private static final int MAX_TRIALS = 300;

  private Demo() {}

  public static void main(String[] args) throws IOException {
    Path terrain = args.length > 1 ? Path.of(args[1]) : null;
    if (!run(terrain, Path.of(args[0]), System.out::println)) {
      System.err.println("error: found no walkable ground in this save with cover for a thief");
      System.exit(1);
    }
  }

  /** Without terrain, the story is set in a made-up hamlet. False if it fits nowhere. */
  static boolean run(@Nullable Path terrainFile, Path picture, Consumer<String> out)
      throws IOException {
    var options = TestServer.with();
    Terrain terrain = terrainFile == null ? null : Terrain.read(terrainFile);
    try (var server = (terrain == null ? options : options.terrain(terrain)).boot()) {
      Scene scene = terrain == null || terrain.hasSky() ? server.overworld() : server.nether();
      var finder = new SiteFinder(scene.level());
      Stream<Site> sites =
          terrain == null ? Stream.of(BuiltInScene.build(scene)) : finder.sites(terrain);
      // Only a trial run shows whether the thief can get away on this ground.
      Optional<Site> site =
          sites
              .limit(MAX_TRIALS)
              .filter(
                  tried -> new Playthrough(server, scene, tried, line -> {}).play().isComplete())
              .findFirst();
      if (site.isEmpty()) {
        return false;
      }
      Recording recording = new Playthrough(server, scene, site.get(), out).play();
      try {
        new Picture(scene.level(), recording).write(picture);
        out.accept("\nThe picture is in " + picture);
      } catch (UnsatisfiedLinkError | InternalError | ExceptionInInitializerError e) {
        out.accept("\nNo picture: this JDK cannot draw text without FreeType and a font. " + e);
      }
      return true;
    }
  }
}
