package aperioculos.demo;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A trial of one mob and one player, as the GameTests record it. Lengths are in blocks. */
record SearchRecording(List<Point2D> walls, List<Pose> player, List<Pose> mob) {
  /** The state is what the mob does, or what the player's meter says. */
  record Pose(Point2D place, double yaw, String state) {}

  static SearchRecording read(Path file) throws IOException {
    List<String[]> lines = Files.readAllLines(file).stream().map(line -> line.split("\t")).toList();
    return new SearchRecording(
        select(lines, "wall", line -> point(line[1], line[2])),
        select(lines, "player", SearchRecording::pose),
        select(lines, "mob", SearchRecording::pose));
  }

  private static <T> List<T> select(
      List<String[]> lines, String kind, Function<String[], T> parse) {
    return lines.stream().filter(line -> line[0].equals(kind)).map(parse).toList();
  }

  private static Pose pose(String[] line) {
    return new Pose(point(line[2], line[4]), Double.parseDouble(line[5]), line[6]);
  }

  private static Point2D point(String x, String z) {
    return new Point2D.Double(Double.parseDouble(x), Double.parseDouble(z));
  }

  /** The first tick from the given one on at which the mob does this. */
  int firstTick(String activity, int from) {
    for (int tick = from; tick < mob.size(); tick++) {
      if (mob.get(tick).state().equals(activity)) {
        return tick;
      }
    }
    throw new IllegalArgumentException("The mob is never " + activity + " after tick " + from);
  }
}
