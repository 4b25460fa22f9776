package io.github.Sorcery_Dynasties.aperioculos.command;

import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.is;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.number;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.objects;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.outcome;
import static io.github.Sorcery_Dynasties.aperioculos.command.Reports.point;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.minecraft.core.particles.DustParticleOptions;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3f;

/** One frame of {@code show}: an observer's sight lines, sound paths and cones, as dots. */
final class Drawing {
  private static final int MAX_DOTS = 600;
  private static final int MAX_DOTS_PER_STROKE = 32;
  private static final int MAX_TARGETS = 3;
  private static final int MAX_SOUNDS = 3;
  private static final int SOUND_TICKS = 60;
  private static final int SOUNDS_JUDGED = 16;
  private static final double SPACING = 0.5;

  private static final DustParticleOptions CLEAR = dust(0.2f, 1, 0.2f);
  private static final DustParticleOptions BLOCKED = dust(1, 0.1f, 0.1f);
  private static final DustParticleOptions UNNOTICED = dust(0.5f, 0.5f, 0.5f);
  private static final DustParticleOptions HEARD = dust(0.2f, 0.7f, 1);
  private static final DustParticleOptions FAR = dust(1, 1, 0.3f);
  private static final DustParticleOptions NEAR = dust(1, 0.55f, 0);

  record Dot(DustParticleOptions colour, Vec3 at) {}

  private final List<Dot> dots = new ArrayList<>();
  private final Reports reports;
  private final Vec3 eyes;

  private Drawing(Reports reports) {
    this.reports = reports;
    eyes = reports.observer().getEyePosition();
  }

  static List<Dot> of(Reports reports) {
    var drawing = new Drawing(reports);
    JsonObject traits = reports.backend().explainObserver(reports.observer(), SOUNDS_JUDGED);
    drawing.sightLines();
    objects(traits, "sounds").stream()
        .filter(sound -> number(sound, "ticksAgo") <= SOUND_TICKS && outcome(sound).equals("heard"))
        .limit(MAX_SOUNDS)
        .forEach(drawing::soundPath);
    objects(traits, "cones").forEach(cone -> drawing.cone(cone, point(traits.get("view"))));
    // Thinned evenly, so that a crowded frame still has every stroke.
    int all = drawing.dots.size();
    int kept = Math.min(all, MAX_DOTS);
    return IntStream.range(0, kept).mapToObj(i -> drawing.dots.get(i * all / kept)).toList();
  }

  private void sightLines() {
    int drawn = 0;
    for (LivingEntity target : reports.nearest()) {
      JsonObject sight = reports.sight(target);
      if (!is(sight, "scanned") || target.isSpectator()) {
        continue;
      }
      if (Reports.lines(sight).isEmpty()) {
        line(is(sight, "visible") ? CLEAR : UNNOTICED, eyes, target.getEyePosition());
      }
      Reports.lines(sight).forEach(line -> sightLine(line, is(sight, "visible")));
      if (++drawn == MAX_TARGETS) {
        return;
      }
    }
  }

  private void sightLine(JsonObject line, boolean visible) {
    Vec3 to = point(line.get("to"));
    JsonObject obstacle = Reports.obstacle(line);
    if (obstacle != null && obstacle.has("cell")) {
      Vec3 way = to.subtract(eyes).normalize();
      Vec3 centre = point(obstacle.get("cell")).add(0.5, 0.5, 0.5);
      to = eyes.add(way.scale(centre.subtract(eyes).dot(way)));
    }
    line(obstacle != null ? BLOCKED : visible ? CLEAR : UNNOTICED, eyes, to);
  }

  private void soundPath(JsonObject sound) {
    JsonArray path = sound.getAsJsonArray("path");
    for (int i = 1; i < path.size(); i++) {
      line(HEARD, point(path.get(i - 1)), point(path.get(i)));
    }
  }

  /** Its cut across the view, and its far end from top to bottom. */
  private void cone(JsonObject cone, Vec3 view) {
    double yaw = Math.toRadians(reports.observer().yHeadRot);
    var side = new Vec3(Math.cos(yaw), 0, Math.sin(yaw));
    double half = Math.toRadians(number(cone, "halfAngle"));
    double far = number(cone, "far");
    arc(NEAR, view, side, half, number(cone, "near"));
    arc(FAR, view, side, half, far);
    arc(FAR, view, view.cross(side), half, far);
    if (half < Math.PI) {
      line(FAR, eyes, turned(view, side, half, far));
      line(FAR, eyes, turned(view, side, -half, far));
    }
  }

  private void arc(DustParticleOptions colour, Vec3 view, Vec3 side, double half, double radius) {
    stroke(colour, 2 * half * radius, share -> turned(view, side, half * (2 * share - 1), radius));
  }

  private Vec3 turned(Vec3 view, Vec3 side, double angle, double radius) {
    return eyes.add(view.scale(radius * Math.cos(angle))).add(side.scale(radius * Math.sin(angle)));
  }

  private void line(DustParticleOptions colour, Vec3 from, Vec3 to) {
    stroke(colour, from.distanceTo(to), share -> from.add(to.subtract(from).scale(share)));
  }

  private void stroke(DustParticleOptions colour, double length, Function<Double, Vec3> along) {
    int count = (int) Math.min(MAX_DOTS_PER_STROKE, Math.ceil(length / SPACING));
    for (int i = 0; i < count; i++) {
      dots.add(new Dot(colour, along.apply((i + 0.5) / count)));
    }
  }

  private static DustParticleOptions dust(float red, float green, float blue) {
    return new DustParticleOptions(new Vector3f(red, green, blue), 1.5f);
  }
}
