package io.github.Sorcery_Dynasties.aperioculos.command;

import java.util.List;
import javax.annotation.Nullable;
import net.minecraft.ChatFormatting;

/** What {@code native/report} answers. What a question has no use for is empty. */
record Answer(
    @Nullable GameFacts.Wanted wanted,
    List<Line> lines,
    boolean visible,
    List<Particle> particles,
    @Nullable Capture capture) {
  record Line(String colour, String text) {}

  record Particle(float[] colour, double[] at) {}

  record Capture(String text, int expectations, int leftOut) {}

  void print(Chat chat) {
    lines.forEach(line -> chat.line(ChatFormatting.valueOf(line.colour), line.text));
  }
}
