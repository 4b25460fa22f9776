package io.github.Sorcery_Dynasties.aperioculos.engine;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.nio.charset.StandardCharsets;

/** The JSON in which rare, wordy things cross to and from the engine. */
public final class Json {
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private Json() {}

  public static String text(Object value) {
    return GSON.toJson(value);
  }

  public static byte[] bytes(Object value) {
    return text(value).getBytes(StandardCharsets.UTF_8);
  }

  public static <T> T parse(byte[] bytes, Class<T> type) {
    return GSON.fromJson(new String(bytes, StandardCharsets.UTF_8), type);
  }
}
