package aperioculos.benchmark;

import aperioculos.gametest.timing.Contender;
import aperioculos.gametest.timing.Estimate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;

/**
 * Samples the server thread, to tell how much of each contender's ticks goes on noticing. All that
 * the mod does counts as noticing. Inlined methods show only with {@code -XX:+DebugNonSafepoints}.
 */
final class NoticingProfile {
  /** A sample belongs to the first of these that matches a frame of its stack. */
  private enum Work {
    LINES("LivingEntity\\.(hasLineOfSight|m_142582_)|sensing\\.Sensing\\."),
    SENSORS("ai\\.sensing\\.|Brain\\.(tickSensors|m_21949_)"),
    RIVALS("PoiCompetitorScan|JobSiteRivalSearch\\.(findsNobody|gameFindsNobody)"),
    NEARBY_LISTS("NearestVisibleLivingEntities|SetLookAndInteract|SkippableSearch"),
    GOALS("goal\\.target\\.|LookAtPlayerGoal|AvoidEntityGoal|TemptGoal|TargetingConditions"),
    REST_OF_THE_MOD("Sorcery_Dynasties|aperioculos\\$"),
    OTHER("");

    private final Pattern frame;

    Work(String frame) {
      this.frame = Pattern.compile(frame);
    }
  }

  private static final Duration PERIOD = Duration.ofMillis(1);

  private final Recording recording = new Recording();
  private final long serverThread = Thread.currentThread().getId();
  private final NavigableMap<Instant, Contender> turns = new TreeMap<>();
  private final Map<Contender, long[]> samples = new HashMap<>();
  private final Map<String, Work> workByFrame = new HashMap<>();

  NoticingProfile() {
    recording.enable("jdk.ExecutionSample").withPeriod(PERIOD);
    recording.enable("jdk.NativeMethodSample").withPeriod(PERIOD);
    recording.start();
    measuring(null);
  }

  void measuring(@Nullable Contender contender) {
    turns.put(Instant.now(), contender);
  }

  void finish() {
    try (recording) {
      Path file = Files.createTempFile("noticing", ".jfr");
      recording.dump(file);
      RecordingFile.readAllEvents(file).forEach(this::count);
      Files.delete(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void count(RecordedEvent sample) {
    Map.Entry<Instant, Contender> turn = turns.floorEntry(sample.getStartTime());
    if (turn != null
        && turn.getValue() != null
        && sample.hasField("sampledThread")
        && sample.getThread("sampledThread").getJavaThreadId() == serverThread) {
      samples
          .computeIfAbsent(turn.getValue(), first -> new long[Work.values().length])[
          workOf(sample.getStackTrace()).ordinal()]++;
    }
  }

  private Work workOf(RecordedStackTrace stack) {
    return stack.getFrames().stream()
        .map(frame -> frame.getMethod().getType().getName() + "." + frame.getMethod().getName())
        .map(name -> workByFrame.computeIfAbsent(name, NoticingProfile::workOf))
        .min(Work::compareTo)
        .orElse(Work.OTHER);
  }

  private static Work workOf(String frame) {
    return Stream.of(Work.values())
        .filter(work -> work.frame.matcher(frame).find())
        .findFirst()
        .orElseThrow();
  }

  /**
   * In percent of the rest of the tick, which is the same for all. The margin is the sampling's.
   */
  Estimate noticing(Contender contender) {
    long[] counts = samples.get(contender);
    long rest = counts[Work.OTHER.ordinal()];
    long noticing = Arrays.stream(counts).sum() - rest;
    return new Estimate(noticing, 2 * Math.sqrt(noticing)).times(100.0 / rest);
  }

  String describe(Contender contender) {
    long[] counts = samples.get(contender);
    double rest = counts[Work.OTHER.ordinal()];
    return Stream.of(Work.values())
        .filter(work -> work != Work.OTHER)
        .map(
            work ->
                String.format(Locale.ROOT, "%s %.2f", work, 100 * counts[work.ordinal()] / rest))
        .collect(Collectors.joining(", ", contender.name() + ", noticing in % of the rest: ", ""));
  }
}
