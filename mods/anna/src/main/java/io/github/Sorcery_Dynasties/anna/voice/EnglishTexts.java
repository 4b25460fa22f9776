package io.github.Sorcery_Dynasties.anna.voice;

import com.mojang.logging.LogUtils;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import net.minecraft.locale.Language;

/**
 * The English language files of the game and its mods. The game's own table will not do: it is in
 * the player's language in single player, and a dedicated server's lacks some mods.
 */
final class EnglishTexts {
  private EnglishTexts() {}

  static Map<String, String> read(Stream<String> namespaces) {
    Map<String, String> texts = new HashMap<>();
    namespaces
        .distinct()
        .forEach(namespace -> read("assets/" + namespace + "/lang/en_us.json", texts));
    return texts;
  }

  private static void read(String path, Map<String, String> texts) {
    // Forge's class loader searches the game and every mod.
    try (InputStream file = EnglishTexts.class.getClassLoader().getResourceAsStream(path)) {
      if (file != null) {
        Language.loadFromJson(file, texts::put);
      }
    } catch (IOException | RuntimeException e) {
      LogUtils.getLogger().warn("Anna cannot read {}, and knows those items by their ids", path, e);
    }
  }
}
