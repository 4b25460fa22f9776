package aperioculos.gametest.play;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;

/**
 * A trial as lines of tab-separated values, kept if {@code scenes.recordings} names a folder. A
 * line is {@code wall x z}, or {@code player|mob tick x y z yaw state}. A player's state is his
 * meter's label and fill.
 */
final class Recording {
  private static final String FOLDER = System.getProperty("scenes.recordings");
  private static final int WALL_RADIUS = 24;

  private final Trial trial;
  private final List<String> lines = new ArrayList<>();

  Recording(Trial trial) {
    this.trial = trial;
  }

  void addFrame() {
    if (FOLDER != null && !trial.mobs().isEmpty()) {
      add("player", trial.him(), trial.player.meter().label() + "\t" + trial.player.meter().fill());
      for (Mob mob : trial.mobs()) {
        add("mob", mob, Conduct.activity(mob));
      }
    }
  }

  private void add(String kind, LivingEntity entity, String state) {
    Vec3 at = entity.position().subtract(trial.plot.at(0, 0));
    lines.add(
        String.format(
            Locale.ROOT,
            "%s\t%d\t%.2f\t%.2f\t%.2f\t%.0f\t%s",
            kind,
            trial.ticks(),
            at.x,
            at.y,
            at.z,
            entity.getYHeadRot(),
            state));
  }

  void save(String name) {
    if (lines.isEmpty()) {
      return;
    }
    for (BlockPos pos :
        BlockPos.betweenClosed(-WALL_RADIUS, 1, -WALL_RADIUS, WALL_RADIUS, 1, WALL_RADIUS)) {
      if (!trial.plot.level().isEmptyBlock(trial.plot.block(pos.getX(), 1, pos.getZ()))) {
        lines.add("wall\t" + pos.getX() + "\t" + pos.getZ());
      }
    }
    try {
      Files.write(Files.createDirectories(Path.of(FOLDER)).resolve(name + ".tsv"), lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
