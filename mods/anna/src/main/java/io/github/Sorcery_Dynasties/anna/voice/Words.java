package io.github.Sorcery_Dynasties.anna.voice;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts text into words, without letter case, punctuation or formatting codes. */
final class Words {
  private static final Pattern FORMATTING_CODE = Pattern.compile("§.?");
  private static final Pattern APOSTROPHE_S = Pattern.compile("['’]s\\b");

  /** A number keeps its sign and separators, so that -5 and 2.5 are not taken for 5. */
  private static final Pattern WORD =
      Pattern.compile("(?:(?<!\\S)[-.])?\\d++(?:[.,/]\\d++)*+(?!\\p{L})|[\\p{L}\\p{M}\\p{N}]+");

  private Words() {}

  static String withoutFormatting(String text) {
    return FORMATTING_CODE.matcher(text).replaceAll("");
  }

  static List<String> of(String text) {
    String plain =
        Normalizer.normalize(withoutFormatting(text), Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT);
    return WORD.matcher(APOSTROPHE_S.matcher(plain).replaceAll("s"))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
