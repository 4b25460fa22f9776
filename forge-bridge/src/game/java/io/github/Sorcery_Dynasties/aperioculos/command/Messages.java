package io.github.Sorcery_Dynasties.aperioculos.command;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.game.ServerPlayerExtension;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.player.Player;

/**
 * One language's texts, filled in on the server because a client may lack the mod. They are those
 * that reduced mode may need too; explanations are worded by {@code native/report}. In a text,
 * {@code {0}} stands for an argument and {@code {name}} for a field of the engine's counters.
 */
final class Messages {
  private static final Messages ENGLISH = new Messages("en_us");
  private static final Messages CHINESE = new Messages("zh_cn");
  private static final int MAX_NAME_LENGTH = 48;
  private static final int MAX_LINE_LENGTH = 1000;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(?:(\\d)|(\\w+))}");

  /** Clients act on § even in literal text, and the others break or reorder lines. */
  private static final Pattern NOT_TEXT = Pattern.compile("[§\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  private final JsonObject texts;

  private Messages(String language) {
    try (InputStream file =
        Messages.class.getResourceAsStream("/assets/aperioculos/lang/" + language + ".json")) {
      texts = Json.parse(file.readAllBytes(), JsonObject.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Null stands for the console. */
  static Messages of(@Nullable ServerPlayer reader) {
    return reader != null
            && ((ServerPlayerExtension) reader).aperioculos$language().startsWith("zh_")
        ? CHINESE
        : ENGLISH;
  }

  /** This language, as {@code native/report} names it. */
  String style() {
    return this == CHINESE ? "chineseChat" : "englishChat";
  }

  String text(String key, Object... arguments) {
    return fill(key, new JsonObject(), arguments);
  }

  String fill(String key, JsonObject fields, Object... arguments) {
    return PLACEHOLDER
        .matcher(texts.get("commands.aperioculos." + key).getAsString())
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    print(
                        found.group(1) != null
                            ? arguments[Integer.parseInt(found.group(1))]
                            : fields.get(found.group(2)))));
  }

  /** The name that somebody gave it, else its type as configs write it. */
  static String name(Entity entity) {
    return entity instanceof Player || entity.hasCustomName()
        ? shortened(entity.getName().getString(), MAX_NAME_LENGTH)
        : EntityType.getKey(entity.getType()).toString();
  }

  /** One line that means nothing but its letters to a client, a log or a TOML comment. */
  static String plain(String text) {
    return NOT_TEXT
        .matcher(shortened(text, MAX_LINE_LENGTH))
        .replaceAll(found -> String.format("<U+%04X>", found.group().codePointAt(0)));
  }

  private static String shortened(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length)) + "...";
  }

  private static String print(@Nullable Object value) {
    if (value instanceof Entity entity) {
      return name(entity);
    } else if (value instanceof JsonPrimitive field) {
      return print(field.isNumber() ? field.getAsNumber() : field.getAsString());
    } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return new BigDecimal(number.toString())
          .setScale(2, RoundingMode.HALF_UP)
          .stripTrailingZeros()
          .toPlainString();
    }
    return String.valueOf(value);
  }
}
