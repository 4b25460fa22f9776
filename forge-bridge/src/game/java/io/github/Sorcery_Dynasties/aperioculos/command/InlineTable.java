package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** A TOML table on one line. Gson writes the values, as JSON's are TOML too. */
final class InlineTable {
  private final StringJoiner entries = new StringJoiner(", ", "{ ", " }");

  /** Null leaves the key out. */
  InlineTable put(String key, @Nullable Object value) {
    if (value instanceof Vec3 point) {
      return put(key, List.of(point.x, point.y, point.z));
    }
    if (value != null) {
      // DEL is the one character that TOML, unlike JSON, must have escaped.
      entries.add(
          key
              + " = "
              + (value instanceof InlineTable
                  ? value
                  : Json.text(value).replace("\177", "\\u007F")));
    }
    return this;
  }

  /** For keys that are false by default. */
  InlineTable flag(String key, boolean value) {
    return put(key, value ? true : null);
  }

  static List<Double> corners(AABB box) {
    return List.of(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ);
  }

  static String array(String key, Collection<?> lines) {
    return lines.stream()
        .map(line -> "    " + line + ",\n")
        .collect(Collectors.joining("", "\n" + key + " = [\n", "]\n"));
  }

  @Override
  public String toString() {
    return entries.toString();
  }
}
