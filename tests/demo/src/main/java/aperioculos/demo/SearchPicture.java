package aperioculos.demo;

import aperioculos.demo.SearchRecording.Pose;
import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A recorded search from above, with the player's meter below it. The plot's z runs rightwards. */
public final class SearchPicture {
  private static final int WIDTH = 1200;
  private static final int MAP_WIDTH = 820;
  private static final int HEIGHT = 520;
  private static final int SCALE = 27;
  private static final Point2D MIDDLE = new Point2D.Double(-1, -0.3);
  private static final int MIN_STOP_TICKS = 30;

  private static final Color GRASS = new Color(0xdbe8cb);
  private static final Color WALL = new Color(0x6f6860);
  private static final Color GREY = new Color(0x636a75);
  private static final Color PLAYER = new Color(0x1f5fc4);
  private static final Color MOB = new Color(0x2f6b2a);
  private static final Color SUSPECTED = new Color(0xe0b400);
  private static final Color SEEN = new Color(0xd1322b);
  private static final Color SEARCHED_FOR = new Color(0x8a2fb0);
  private static final Map<String, Color> METER =
      Map.of("Suspected", SUSPECTED, "Seen", SEEN, "Searched for", SEARCHED_FOR);

  private record Caption(int tick, Point2D place, String title, String sentence) {}

  private final SearchRecording run;
  private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Painter painter = new Painter(image.createGraphics());
  private final int seen;
  private final int lost;
  private final int givenUp;

  private SearchPicture(SearchRecording run) {
    this.run = run;
    seen = run.firstTick("fighting", 0);
    lost = run.firstTick("investigating", seen);
    givenUp = run.firstTick("idle", lost);
  }

  /** Takes the recording to read, and the picture to write. */
  public static void main(String[] args) throws IOException {
    var picture = new SearchPicture(SearchRecording.read(Path.of(args[0])));
    ImageIO.write(picture.draw(), "png", Path.of(args[1]).toFile());
  }

  private BufferedImage draw() {
    painter.fill(new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), GRASS);
    for (Point2D wall : run.walls()) {
      Point2D corner = pixel(wall);
      painter.fill(
          new Rectangle2D.Double(corner.getX(), corner.getY() - SCALE, SCALE, SCALE), WALL);
    }
    painter
        .graphics()
        .setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    drawTrails();
    painter.fill(new Rectangle2D.Double(MAP_WIDTH, 0, WIDTH, HEIGHT), Color.WHITE);
    drawCaptions();
    drawMeter();
    return image;
  }

  private static Point2D pixel(Point2D place) {
    return new Point2D.Double(
        Math.round(MAP_WIDTH / 2.0 - MIDDLE.getY() * SCALE) + place.getY() * SCALE,
        Math.round(HEIGHT / 2.0 + MIDDLE.getX() * SCALE) - place.getX() * SCALE);
  }

  private void drawTrails() {
    painter.stroke(trail(run.player(), 0, givenUp), PLAYER, 3.5f, true);
    painter.stroke(trail(run.mob(), 0, seen), SUSPECTED, 5, false);
    painter.stroke(trail(run.mob(), seen, lost), SEEN, 5, false);
    painter.stroke(trail(run.mob(), lost, givenUp), SEARCHED_FOR, 5, false);
    for (int tick : stops()) {
      Shape ring = Painter.circle(pixel(run.mob().get(tick).place()), 12);
      painter.stroke(ring, SEARCHED_FOR, 2, false);
    }
    figure(run.mob().get(0), "zombie", MOB);
    figure(run.player().get(givenUp), "you", PLAYER);
    painter.dot(pixel(run.player().get(0).place()), 4, PLAYER);
    painter.dot(pixel(run.mob().get(givenUp).place()), 7, MOB);
  }

  private void figure(Pose pose, String name, Color colour) {
    Point2D at = pixel(pose.place());
    painter.dot(at, 7, colour);
    painter.text(name, at.getX() - 4 * name.length(), at.getY() + 26, 15, Font.BOLD, colour);
  }

  private static Shape trail(List<Pose> poses, int first, int last) {
    var path = new Path2D.Double();
    Point2D start = pixel(poses.get(first).place());
    path.moveTo(start.getX(), start.getY());
    for (Pose pose : poses.subList(first, last + 1)) {
      path.lineTo(pixel(pose.place()).getX(), pixel(pose.place()).getY());
    }
    return path;
  }

  /** The ticks on which the searcher stops to look round. */
  private List<Integer> stops() {
    List<Integer> stops = new ArrayList<>();
    int since = lost;
    for (int tick = lost; tick <= givenUp; tick++) {
      if (run.mob().get(tick).place().distance(run.mob().get(since).place()) > 0.3) {
        since = tick;
      } else if (tick - since == MIN_STOP_TICKS) {
        stops.add(since);
      }
    }
    return stops;
  }

  private void drawCaptions() {
    List<Integer> stops = stops();
    List<Caption> captions =
        List.of(
            caption(seen, "It sees you", "You duck round the corner and creep."),
            caption(
                stops.get(0), "It goes where it lost you", "It knows no more than it has seen."),
            caption(stops.get(1), "It searches", "Each ring is a stop to look round."),
            caption(givenUp, "It gives up", "You were one wall away."));
    int left = MAP_WIDTH + 24;
    List<Point2D> taken = new ArrayList<>();
    Point2D start = pixel(run.mob().get(0).place());
    taken.add(new Point2D.Double(start.getX(), start.getY() + 22)); // The mob's name.
    Stream.concat(run.mob().stream(), run.player().stream())
        .forEach(pose -> taken.add(pixel(pose.place())));
    painter.text("A zombie loses a player", left, 44, 22, Font.BOLD, Painter.INK);
    for (int i = 0; i < captions.size(); i++) {
      Caption caption = captions.get(i);
      int y = 96 + 64 * i;
      Point2D at = pixel(caption.place());
      Point2D badge = Painter.emptiestSpotBeside(at, taken);
      taken.add(badge);
      painter.stroke(new Line2D.Double(at, badge), Painter.INK, 1.2f, false);
      painter.badge(badge, i + 1);
      painter.badge(new Point2D.Double(left + 12, y - 5), i + 1);
      painter.text(caption.title(), left + 36, y, 15, Font.BOLD, Painter.INK);
      painter.textEndingAt(seconds(caption.tick()), WIDTH - 24, y, 13, GREY);
      painter.text(caption.sentence(), left + 36, y + 21, 14, Font.PLAIN, Painter.INK);
    }
  }

  private Caption caption(int tick, String title, String sentence) {
    return new Caption(tick, run.mob().get(tick).place(), title, sentence);
  }

  private void drawMeter() {
    int left = MAP_WIDTH + 24;
    int ticks = run.player().size();
    double tickWidth = (WIDTH - 24.0 - left) / ticks;
    painter.text("What your meter said", left, 376, 15, Font.BOLD, Painter.INK);
    for (int tick = 0; tick < ticks; tick++) {
      Color colour = METER.getOrDefault(run.player().get(tick).state(), Color.LIGHT_GRAY);
      painter.fill(new Rectangle2D.Double(left + tick * tickWidth, 388, 2, 16), colour);
    }
    painter.text(seconds(0), left, 422, 12, Font.PLAIN, GREY);
    painter.textEndingAt(seconds(ticks), WIDTH - 24, 422, 12, GREY);
    int x = left;
    for (String label : List.of("Suspected", "Seen", "Searched for")) {
      painter.dot(new Point2D.Double(x + 6, 445), 6, METER.get(label));
      painter.text(label, x + 18, 450, 13, Font.PLAIN, Painter.INK);
      x += 44 + 8 * label.length();
    }
    painter.text("Drawn from a run on a Forge server.", left, HEIGHT - 22, 12, Font.PLAIN, GREY);
  }

  private static String seconds(int ticks) {
    return Math.round(ticks / 20.0) + " s";
  }
}
