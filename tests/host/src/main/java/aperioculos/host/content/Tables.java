package aperioculos.host.content;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.tags.TagKey;

/** The host's small tables of game facts. */
public final class Tables {
  private Tables() {}

  /** The rows of a tab-separated resource, without its header. */
  public static List<String[]> read(String name) {
    try (InputStream in = Tables.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split("\t"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A comma-separated cell, where {@code -} is the empty list. */
  public static List<String> list(String cell) {
    return cell.equals("-") ? List.of() : List.of(cell.split(","));
  }

  public static <T> void tag(Registry<T> registry, T value, List<String> tags) {
    for (String tag : tags) {
      registry
          .createIntrusiveHolder(value)
          .setTagged(TagKey.create(registry.key(), new ResourceLocation(tag)), true);
    }
  }
}
