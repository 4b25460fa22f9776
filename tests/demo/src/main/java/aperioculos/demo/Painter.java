package aperioculos.demo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Shapes and text in the picture's one style, in pixels. */
record Painter(Graphics2D graphics) {
  static final Color INK = new Color(0x23272e);

  void fill(Shape shape, Color colour) {
    graphics.setColor(colour);
    graphics.fill(shape);
  }

  void stroke(Shape shape, Color colour, float width, boolean dashed) {
    float[] dashes = dashed ? new float[] {width, 2.2f * width} : null;
    graphics.setStroke(
        new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    graphics.setColor(colour);
    graphics.draw(shape);
  }

  static Shape circle(Point2D centre, double radius) {
    return new Ellipse2D.Double(
        centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
  }

  void dot(Point2D centre, double radius, Color colour) {
    fill(circle(centre, radius + 2), Color.WHITE);
    fill(circle(centre, radius), colour);
  }

  void cross(Point2D at, Color colour) {
    var cross = new Path2D.Double();
    for (int side : new int[] {-7, 7}) {
      cross.append(
          new Line2D.Double(at.getX() - 7, at.getY() - side, at.getX() + 7, at.getY() + side),
          false);
    }
    stroke(cross, Color.WHITE, 8, false);
    stroke(cross, colour, 4, false);
  }

  void badge(Point2D centre, int number) {
    dot(centre, 12, INK);
    text(
        String.valueOf(number), centre.getX() - 5, centre.getY() + 5.5, 15, Font.BOLD, Color.WHITE);
  }

  static Point2D emptiestSpotBeside(Point2D place, List<Point2D> taken) {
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

  void textEndingAt(String text, double right, double y, int size, Color colour) {
    var bounds =
        new Font(Font.SANS_SERIF, Font.PLAIN, size)
            .getStringBounds(text, graphics.getFontRenderContext());
    text(text, right - bounds.getWidth(), y, size, Font.PLAIN, colour);
  }

  /** {@code y} is the baseline. */
  void text(String text, double x, double y, int size, int style, Color colour) {
    graphics.setFont(new Font(Font.SANS_SERIF, style, size));
    graphics.setColor(colour);
    graphics.drawString(text, (float) x, (float) y);
  }
}
