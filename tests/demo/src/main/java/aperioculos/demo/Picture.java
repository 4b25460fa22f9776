package aperioculos.demo;

import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.minecraft.core.BlockPos;
import net.minecraft.util.Mth;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** The story from above, beside its captions. */
final class Picture {
  private static final int MAP_WIDTH = 840;
  private static final int WIDTH = 1260;
  private static final int HEIGHT = 620;
  private static final int MARGIN_BLOCKS = 6;
  private static final Color GREY = new Color(0x636a75);
  private static final Color THIEF = new Color(0x1f5fc4);
  private static final Color ANNA = new Color(0x8a2fb0);
  private static final Color CHASE = new Color(0xf2cf00);
  private static final Color MEMORY = new Color(0xf07f13);
  private static final Color LAST_KNOWN = new Color(0xaa0000);

  private final Level level;
  private final Chronicle story;
  private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Pen pen = new Pen(image.createGraphics());
  private final List<Vec3> visited;
  private final Vec3 centre;
  private final double scale;

  Picture(Level level, Chronicle story) {
    this.level = level;
    this.story = story;
    visited =
        story.frames().stream()
            .flatMap(frame -> Stream.of(frame.anna(), frame.thief()))
            .distinct()
            .toList();
    var xs = visited.stream().mapToDouble(Vec3::x).summaryStatistics();
    var zs = visited.stream().mapToDouble(Vec3::z).summaryStatistics();
    centre = new Vec3((xs.getMin() + xs.getMax()) / 2, 0, (zs.getMin() + zs.getMax()) / 2);
    scale =
        Math.floor(
            Math.min(
                MAP_WIDTH / (xs.getMax() - xs.getMin() + 2 * MARGIN_BLOCKS),
                HEIGHT / (zs.getMax() - zs.getMin() + 2 * MARGIN_BLOCKS)));
  }

  void write(Path file) throws IOException {
    drawGround();
    pen.graphics()
        .setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.graphics()
        .setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    drawSenses();
    drawTrails();
    drawBeats();
    drawFigures();
    drawScale();
    pen.fill(new Rectangle2D.Double(MAP_WIDTH, 0, WIDTH, HEIGHT), Color.WHITE);
    drawCaptions();
    drawLegend();
    Files.createDirectories(file.toAbsolutePath().getParent());
    ImageIO.write(image, "png", file.toFile());
  }

  private Point2D pixel(Vec3 point) {
    return new Point2D.Double(
        MAP_WIDTH / 2.0 + (point.x - centre.x) * scale,
        HEIGHT / 2.0 + (point.z - centre.z) * scale);
  }

  /** Each column is cut at eye level above the nearest place where somebody walked. */
  private void drawGround() {
    int radius = (int) (MAP_WIDTH / scale / 2) + 1;
    for (int x = -radius; x <= radius; x++) {
      for (int z = -radius; z <= radius; z++) {
        BlockPos column = BlockPos.containing(centre.add(x, 0, z));
        Vec3 corner = new Vec3(column.getX(), 0, column.getZ());
        Vec3 nearest =
            Collections.min(
                visited,
                Comparator.comparingDouble(point -> point.subtract(corner).horizontalDistance()));
        Point2D at = pixel(corner);
        pen.fill(
            new Rectangle2D.Double(at.getX(), at.getY(), scale, scale),
            Ground.at(level, column.offset(0, Mth.floor(nearest.y + 1.6), 0)));
      }
    }
  }

  private void drawSenses() {
    Point2D post = pixel(story.site().post());
    Point2D chest = pixel(story.site().chest());
    double away =
        Math.toDegrees(Math.atan2(chest.getY() - post.getY(), post.getX() - chest.getX()));
    var cone =
        new Arc2D.Double(Pen.circle(post, 4 * scale).getBounds2D(), away - 90, 180, Arc2D.PIE);
    pen.fill(cone, new Color(ANNA.getRGB() & 0xffffff | 0x38000000, true));
    for (int ring = 1; ring <= 3; ring++) {
      pen.stroke(
          Pen.circle(chest, ring * scale), new Color(35, 39, 46, 160 - 40 * ring), 1.5f, false);
    }
    Chronicle.Frame sighting = story.at(Beat.SIGHTING);
    pen.stroke(
        new Line2D.Double(pixel(sighting.anna()), pixel(sighting.thief())), ANNA, 1.5f, true);
  }

  private void drawTrails() {
    int lost = story.ticks().get(Beat.ESCAPE);
    int seen = lost - story.at(Beat.ESCAPE).memory().getAgeTicks();
    int end = story.frames().size() - 1;
    for (var leg :
        List.of(
            Map.entry(trail(Chronicle.Frame::anna, lost, end), MEMORY),
            Map.entry(trail(Chronicle.Frame::anna, 0, lost), CHASE))) {
      pen.stroke(leg.getKey(), Pen.INK, 9, false);
      pen.stroke(leg.getKey(), leg.getValue(), 7, false);
    }
    pen.stroke(trail(Chronicle.Frame::thief, 0, seen), THIEF, 3.5f, false);
    pen.stroke(trail(Chronicle.Frame::thief, seen, end), THIEF, 3.5f, true);
  }

  private Shape trail(Function<Chronicle.Frame, Vec3> who, int first, int last) {
    List<Point2D> points =
        story.frames().subList(first, last + 1).stream().map(who).map(this::pixel).toList();
    var path = new Path2D.Double();
    path.moveTo(points.get(0).getX(), points.get(0).getY());
    points.forEach(point -> path.lineTo(point.getX(), point.getY()));
    return path;
  }

  private void drawBeats() {
    Vec3 lastKnown = story.at(Beat.PURSUIT).memory().getLastKnownPosition();
    Chronicle.Frame end = story.at(Beat.FORGETTING);
    List<Point2D> taken = new ArrayList<>(visited.stream().map(this::pixel).toList());
    for (Beat beat : Beat.values()) {
      Vec3 place =
          switch (beat) {
            case NOISE -> story.site().chest();
            case SUSPICION -> story.site().post();
            case SIGHTING -> story.site().post().add(story.site().chest()).scale(0.5);
            case ESCAPE -> story.at(beat).thief();
            case PURSUIT -> lastKnown;
            case FORGETTING -> end.thief();
          };
      Point2D badge = freestSpotBeside(pixel(place), taken);
      taken.add(badge);
      pen.stroke(new Line2D.Double(pixel(place), badge), Pen.INK, 1.2f, false);
      pen.badge(badge, beat);
    }
  }

  private void drawFigures() {
    Chronicle.Frame end = story.at(Beat.FORGETTING);
    for (Vec3 anna : List.of(story.site().post(), end.anna())) {
      pen.dot(pixel(anna), 7, ANNA);
    }
    for (Vec3 thief : List.of(story.site().chest(), end.thief())) {
      pen.dot(pixel(thief), 7, THIEF);
    }
    pen.cross(pixel(story.at(Beat.PURSUIT).memory().getLastKnownPosition()), LAST_KNOWN);
  }

  private static Point2D freestSpotBeside(Point2D place, List<Point2D> taken) {
    return IntStream.range(0, 12)
        .<Point2D>mapToObj(
            hour ->
                new Point2D.Double(
                    place.getX() + 32 * Math.sin(hour * Math.PI / 6),
                    place.getY() - 32 * Math.cos(hour * Math.PI / 6)))
        .max(
            Comparator.comparingDouble(
                spot -> taken.stream().mapToDouble(spot::distance).min().orElseThrow()))
        .orElseThrow();
  }

  private void drawScale() {
    pen.fill(new Rectangle2D.Double(10, HEIGHT - 36, 5 * scale + 86, 26), Color.WHITE);
    pen.stroke(new Line2D.Double(20, HEIGHT - 23, 20 + 5 * scale, HEIGHT - 23), Pen.INK, 2, false);
    pen.text("5 blocks", 30 + 5 * scale, HEIGHT - 18, 13, Font.PLAIN, Pen.INK);
  }

  private void drawCaptions() {
    int left = MAP_WIDTH + 24;
    pen.text("Anna and the thief", left, 42, 22, Font.BOLD, Pen.INK);
    for (Beat beat : Beat.values()) {
      int y = 82 + 68 * beat.ordinal();
      pen.badge(new Point2D.Double(left + 12, y - 5), beat);
      pen.text(beat.title, left + 36, y, 15, Font.BOLD, Pen.INK);
      pen.textEndingAt(Chronicle.clock(story.ticks().get(beat)), WIDTH - 24, y, 13, GREY);
      pen.text(beat.sentence, left + 36, y + 19, 14, Font.PLAIN, Pen.INK);
      pen.text(beat.source, left + 36, y + 37, 12, Font.PLAIN, GREY);
    }
  }

  private void drawLegend() {
    pen.stroke(new Line2D.Double(MAP_WIDTH + 24, 484, WIDTH - 24, 484), Color.LIGHT_GRAY, 1, false);
    pen.dot(key(0, 0, "Anna, and her facing"), 7, ANNA);
    pen.stroke(sample(key(0, 1, "chasing on sight")), CHASE, 7, false);
    pen.stroke(sample(key(0, 2, "going by memory")), MEMORY, 7, false);
    pen.cross(key(0, 3, "last known position"), LAST_KNOWN);
    pen.dot(key(1, 0, "the thief"), 7, THIEF);
    pen.stroke(sample(key(1, 1, "seen")), THIEF, 3.5f, false);
    pen.stroke(sample(key(1, 2, "unseen")), THIEF, 3.5f, true);
    Point2D wall = key(1, 3, "walls and trunks");
    pen.fill(Pen.circle(wall, 8).getBounds2D(), Ground.WALL);
  }

  /** Writes a label of the legend, and returns where its symbol goes. */
  private Point2D key(int column, int row, String label) {
    var at = new Point2D.Double(MAP_WIDTH + 38 + 200 * column, 510 + 27 * row);
    pen.text(label, at.x + 22, at.y + 5, 13, Font.PLAIN, Pen.INK);
    return at;
  }

  private static Shape sample(Point2D at) {
    return new Line2D.Double(at.getX() - 11, at.getY(), at.getX() + 13, at.getY());
  }
}
