package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import aperioculos.host.fixture.Game;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever reaches a native method, the outcome is an exception and the JVM lives. */
class NativeEntryTest {
  private static final byte[] CONFIG = Watch.PLAIN.getBytes(StandardCharsets.UTF_8);
  private static final byte[] NOT_JSON = {'{'};

  private final ByteBuffer frame = RequestBuffer.allocate(64);
  private final ByteBuffer bodies = RequestBuffer.allocate(Wire.Body.SIZE);
  private final ByteBuffer reply = RequestBuffer.allocate(64);
  private long handle;

  @BeforeEach
  void open() {
    Game.launch();
    handle = Native.open();
  }

  @AfterEach
  void close() {
    if (Native.openCount() > 0) {
      Native.close(handle);
    }
    assertThat(Native.openCount()).isZero();
  }

  private Map<String, LongConsumer> entriesWithHandle() {
    return Map.of(
        "call", to -> Native.call(to, frame, 0, bodies, reply),
        "callAgain", to -> Native.callAgain(to, 0),
        "lines", to -> Native.lines(to, frame, reply),
        "fetch", to -> Native.fetch(to, reply),
        "line", to -> Native.line(to, 0, 0, 0, 1, 1, 1),
        "close", Native::close);
  }

  private static Map<String, Runnable> entriesWithoutHandle() {
    return Map.of(
        "version",
        Native::version,
        "open",
        Native::open,
        "openCount",
        Native::openCount,
        "checkConfig",
        () -> Native.checkConfig(CONFIG, CONFIG, NOT_JSON),
        "blocksFile",
        () -> Native.blocksFile(NOT_JSON),
        "traits",
        () -> Native.traits(CONFIG, NOT_JSON),
        "watches",
        () -> Native.watches(CONFIG, NOT_JSON, NOT_JSON));
  }

  private static void assertPanics(String name, Runnable entry) {
    Native.armFault(Wire.Faults.ENTRY);
    assertThatThrownBy(entry::run, name)
        .isExactlyInstanceOf(RuntimeException.class)
        .hasMessageContaining("the engine panicked");
  }

  @Test
  void theseTestsKnowEveryEntry() {
    Set<String> known = new HashSet<>(entriesWithHandle().keySet());
    known.addAll(entriesWithoutHandle().keySet());
    known.add("armFault");
    assertThat(Native.class.getDeclaredMethods())
        .filteredOn(method -> Modifier.isNative(method.getModifiers()))
        .extracting(Method::getName)
        .containsExactlyInAnyOrderElementsOf(known);
  }

  @Test
  void aPanicAtAnyEntryIsAnExceptionAndClosesOnlyItsOwnHandle() {
    entriesWithoutHandle().forEach(NativeEntryTest::assertPanics);
    entriesWithHandle()
        .forEach(
            (name, entry) -> {
              long doomed = Native.open();
              assertPanics(name, () -> entry.accept(doomed));
              assertThat(Native.openCount()).as(name).isOne();
            });
    assertThat(Native.call(handle, frame, 0, bodies, reply)).isZero();
  }

  @Test
  void aClosedOrInventedHandleIsRefusedEvenOnceItsPlaceIsReused() {
    long closed = handle;
    Native.close(closed);
    handle = Native.open();
    for (long bad : new long[] {closed, 0, -1, handle + 1, Long.MIN_VALUE, Long.MAX_VALUE}) {
      entriesWithHandle()
          .forEach(
              (name, entry) ->
                  assertThatThrownBy(() -> entry.accept(bad), "%s(%d)", name, bad)
                      .isInstanceOf(IllegalStateException.class));
    }
    assertThat(Native.openCount()).isOne();
  }

  @Test
  void malformedBuffersAreRefusedAndLeaveTheHandleOpen() {
    ByteBuffer onHeap = ByteBuffer.allocate(64);
    ByteBuffer misaligned = RequestBuffer.allocate(2 * Wire.Body.SIZE).slice(1, Wire.Body.SIZE);
    ByteBuffer endless = RequestBuffer.allocate(64).putInt(4, -1);
    List<Runnable> calls =
        List.of(
            () -> Native.call(handle, null, 0, bodies, reply),
            () -> Native.call(handle, frame, 0, null, reply),
            () -> Native.call(handle, frame, 0, bodies, null),
            () -> Native.call(handle, onHeap, 0, bodies, reply),
            () -> Native.call(handle, frame, -1, bodies, reply),
            () -> Native.call(handle, frame, 65, bodies, reply),
            () -> Native.call(handle, frame, 7, bodies, reply),
            () -> Native.call(handle, endless, 64, bodies, reply),
            () -> Native.call(handle, frame, 0, misaligned, reply),
            () -> Native.call(handle, frame, 0, bodies.slice(0, 8), reply),
            () -> Native.fetch(handle, onHeap),
            () -> Native.checkConfig(null, CONFIG, NOT_JSON),
            () -> Native.checkConfig(CONFIG, CONFIG, NOT_JSON),
            () -> Native.traits(CONFIG, null),
            () -> Native.traits(NOT_JSON, NOT_JSON));
    for (Runnable call : calls) {
      assertThatThrownBy(call::run, "call %d", calls.indexOf(call))
          .as("call %d", calls.indexOf(call))
          .isInstanceOf(IllegalArgumentException.class);
    }
    assertThat(Native.call(handle, frame, 0, bodies, reply)).isZero();
  }

  @Test
  void aReplyIsNeverWrittenPastItsBuffer() {
    int openLength = Wire.Open.SIZE + CONFIG.length;
    ByteBuffer records = RequestBuffer.allocate(256).putInt(Wire.Open.TAG).putInt(openLength);
    records.put(new byte[Wire.Open.SIZE]).put(CONFIG).putInt(Wire.Stats.TAG).putInt(0);
    ByteBuffer room = RequestBuffer.allocate(4096);

    int length = Native.call(handle, records, records.position(), bodies, room.slice(0, 8));

    assertThat(Native.fetch(handle, room.slice(0, length - 1))).isEqualTo(length);
    assertThat(room).isEqualTo(RequestBuffer.allocate(4096));
    assertThat(Native.fetch(handle, room.slice(0, length))).isEqualTo(length);
    assertThat(room.get(length - 1)).isEqualTo((byte) '}');
    assertThat(room.get(length)).isZero();
  }

  @Test
  void closingAHandleThatEightThreadsAreUsingEndsTheirCalls() throws Exception {
    var underWay = new CountDownLatch(8);
    Supplier<Throwable> caller =
        () ->
            catchThrowable(
                () -> {
                  Native.line(handle, 0, 0, 0, 1, 1, 1);
                  underWay.countDown();
                  while (Native.line(handle, 0, 0, 0, 1, 1, 1) == Wire.Codes.LINE_UNSURE) {
                    Thread.yield();
                  }
                });
    var callers =
        Stream.generate(() -> CompletableFuture.supplyAsync(caller, job -> new Thread(job).start()))
            .limit(8)
            .toList();
    underWay.await();
    Native.close(handle);
    assertThat(callers).allMatch(ended -> ended.join() instanceof IllegalStateException);
  }
}
