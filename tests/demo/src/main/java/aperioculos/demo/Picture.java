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
  private final Recording story;
  private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Painter painter = new Painter(image.createGraphics());
  private final List<Vec3> visited;
  private final Vec3 centre;
  private final double scale;

  Picture(Level level, Recording story) {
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
    painter
        .graphics()
        .setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    painter
        .graphics()
        .setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    drawSenses();
    drawTrails();
    drawSteps();
    drawEntities();
    drawScale();
    painter.fill(new Rectangle2D.Double(MAP_WIDTH, 0, WIDTH, HEIGHT), Color.WHITE);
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
        painter.fill(
            new Rectangle2D.Double(at.getX(), at.getY(), scale, scale),
            GroundColours.at(level, column.offset(0, Mth.floor(nearest.y + 1.6), 0)));
      }
    }
  }

  private void drawSenses() {
    Point2D guardPosition = pixel(story.site().guardPosition());
    Point2D chest = pixel(story.site().chest());
    double away =
        Math.toDegrees(
            Math.atan2(chest.getY() - guardPosition.getY(), guardPosition.getX() - chest.getX()));
    var cone =
        new Arc2D.Double(
            Painter.circle(guardPosition, 4 * scale).getBounds2D(), away - 90, 180, Arc2D.PIE);
    painter.fill(cone, new Color(ANNA.getRGB() & 0xffffff | 0x38000000, true));
    for (int ring = 1; ring <= 3; ring++) {
      painter.stroke(
          Painter.circle(chest, ring * scale), new Color(35, 39, 46, 160 - 40 * ring), 1.5f, false);
    }
    Recording.Frame sighting = story.at(Step.SIGHTING);
    painter.stroke(
        new Line2D.Double(pixel(sighting.anna()), pixel(sighting.thief())), ANNA, 1.5f, true);
  }

  private void drawTrails() {
    int lost = story.ticks().get(Step.ESCAPE);
    int seen = lost - story.at(Step.ESCAPE).memory().getAgeTicks();
    int end = story.frames().size() - 1;
    for (var leg :
        List.of(
            Map.entry(trail(Recording.Frame::anna, lost, end), MEMORY),
            Map.entry(trail(Recording.Frame::anna, 0, lost), CHASE))) {
      painter.stroke(leg.getKey(), Painter.INK, 9, false);
      painter.stroke(leg.getKey(), leg.getValue(), 7, false);
    }
    painter.stroke(trail(Recording.Frame::thief, 0, seen), THIEF, 3.5f, false);
    painter.stroke(trail(Recording.Frame::thief, seen, end), THIEF, 3.5f, true);
  }

  private Shape trail(Function<Recording.Frame, Vec3> who, int first, int last) {
    List<Point2D> points =
        story.frames().subList(first, last + 1).stream().map(who).map(this::pixel).toList();
    var path = new Path2D.Double();
    path.moveTo(points.get(0).getX(), points.get(0).getY());
    points.forEach(point -> path.lineTo(point.getX(), point.getY()));
    return path;
  }

  private void drawSteps() {
    Vec3 lastKnown = story.at(Step.PURSUIT).memory().getLastKnownPosition();
    Recording.Frame end = story.at(Step.FORGETTING);
    List<Point2D> taken = new ArrayList<>(visited.stream().map(this::pixel).toList());
    for (Step step : Step.values()) {
      Vec3 place =
          switch (step) {
            case NOISE -> story.site().chest();
            case SUSPICION -> story.site().guardPosition();
            case SIGHTING -> story.site().guardPosition().add(story.site().chest()).scale(0.5);
            case ESCAPE -> story.at(step).thief();
            case PURSUIT -> lastKnown;
            case FORGETTING -> end.thief();
          };
      Point2D badge = Painter.emptiestSpotBeside(pixel(place), taken);
      taken.add(badge);
      painter.stroke(new Line2D.Double(pixel(place), badge), Painter.INK, 1.2f, false);
      painter.badge(badge, step.ordinal() + 1);
    }
  }

  private void drawEntities() {
    Recording.Frame end = story.at(Step.FORGETTING);
    for (Vec3 anna : List.of(story.site().guardPosition(), end.anna())) {
      painter.dot(pixel(anna), 7, ANNA);
    }
    for (Vec3 thief : List.of(story.site().chest(), end.thief())) {
      painter.dot(pixel(thief), 7, THIEF);
    }
    painter.cross(pixel(story.at(Step.PURSUIT).memory().getLastKnownPosition()), LAST_KNOWN);
  }

  private void drawScale() {
    painter.fill(new Rectangle2D.Double(10, HEIGHT - 36, 5 * scale + 86, 26), Color.WHITE);
    painter.stroke(
        new Line2D.Double(20, HEIGHT - 23, 20 + 5 * scale, HEIGHT - 23), Painter.INK, 2, false);
    painter.text("5 blocks", 30 + 5 * scale, HEIGHT - 18, 13, Font.PLAIN, Painter.INK);
  }

  private void drawCaptions() {
    int left = MAP_WIDTH + 24;
    painter.text("Anna and the thief", left, 42, 22, Font.BOLD, Painter.INK);
    for (Step step : Step.values()) {
      int y = 82 + 68 * step.ordinal();
      painter.badge(new Point2D.Double(left + 12, y - 5), step.ordinal() + 1);
      painter.text(step.title, left + 36, y, 15, Font.BOLD, Painter.INK);
      painter.textEndingAt(Recording.formatTime(story.ticks().get(step)), WIDTH - 24, y, 13, GREY);
      painter.text(step.sentence, left + 36, y + 19, 14, Font.PLAIN, Painter.INK);
      painter.text(step.source, left + 36, y + 37, 12, Font.PLAIN, GREY);
    }
  }

  private void drawLegend() {
    painter.stroke(
        new Line2D.Double(MAP_WIDTH + 24, 484, WIDTH - 24, 484), Color.LIGHT_GRAY, 1, false);
    painter.dot(key(0, 0, "Anna, and her facing"), 7, ANNA);
    painter.stroke(sample(key(0, 1, "chasing on sight")), CHASE, 7, false);
    painter.stroke(sample(key(0, 2, "going by memory")), MEMORY, 7, false);
    painter.cross(key(0, 3, "last known position"), LAST_KNOWN);
    painter.dot(key(1, 0, "the thief"), 7, THIEF);
    painter.stroke(sample(key(1, 1, "seen")), THIEF, 3.5f, false);
    painter.stroke(sample(key(1, 2, "unseen")), THIEF, 3.5f, true);
    Point2D wall = key(1, 3, "walls and trunks");
    painter.fill(Painter.circle(wall, 8).getBounds2D(), GroundColours.WALL);
  }

  /** Writes a label of the legend, and returns where its symbol goes. */
  private Point2D key(int column, int row, String label) {
    var at = new Point2D.Double(MAP_WIDTH + 38 + 200 * column, 510 + 27 * row);
    painter.text(label, at.x + 22, at.y + 5, 13, Font.PLAIN, Painter.INK);
    return at;
  }

  private static Shape sample(Point2D at) {
    return new Line2D.Double(at.getX() - 11, at.getY(), at.getX() + 13, at.getY());
  }
}
