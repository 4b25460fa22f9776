package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aperioculos.host.fixture.TestServer;
import com.mojang.authlib.GameProfile;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerPerception;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingEvent.LivingVisibilityEvent;
import net.minecraftforge.event.level.LevelEvent;
import net.minecraftforge.eventbus.api.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Other mods' code misbehaves: after an operation, and in the middle of one. */
class ListenerTest extends Watch {
  private static final int MAX_HEARD = 200;

  private final RuntimeException theirs = new IllegalStateException("another mod's fault");

  static List<Class<? extends Event>> events() {
    return List.of(
        TargetSpottedEvent.class,
        VibrationPerceivedEvent.class,
        SightGainedEvent.class,
        LivingVisibilityEvent.class);
  }

  /** Runs a tick that has a scan and a sound, and so each of the events. */
  private void eventfulTick() {
    server.tick(SCAN - 1);
    scene.step(thief);
    server.tick();
  }

  private <T extends Event> void throwAt(Class<T> type) {
    once(
        type,
        event -> {
          throw theirs;
        });
  }

  @ParameterizedTest
  @MethodSource("events")
  void anExceptionPassesOnAndNothingIsPostedTwice(Class<? extends Event> type) {
    boot(GRADED);
    throwAt(type);
    assertThatThrownBy(this::eventfulTick).isSameAs(theirs);
    assertUndisturbed();
  }

  @Test
  void anExceptionInTheMiddleOfAQuestionPassesOnToWhoeverAsked() {
    boot(GRADED);
    bang(thief.position(), 16);
    throwAt(LivingVisibilityEvent.class);
    assertThatThrownBy(() -> AperiOculosAPI.canSee(guard, thief)).isSameAs(theirs);
    throwAt(LivingVisibilityEvent.class);
    assertThatThrownBy(() -> AperiOculosAPI.getVisibleTargets(guard)).isSameAs(theirs);
    server.tick();
    assertThat(heard).hasSize(1);
    assertUndisturbed();
  }

  static List<Throwable> throwables() {
    return List.of(
        new IllegalStateException("a bug"),
        new NoSuchMethodError("built for another version"),
        new IOException("from a language without checked exceptions"));
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void throwUnchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @ParameterizedTest
  @MethodSource("throwables")
  void anEntityThatThrowsWhileATickIsPreparedLeavesNoSoundsBehind(Throwable thrown) {
    boot(PLAIN);
    var broken = new AtomicBoolean(true);
    var profile = new GameProfile(UUID.randomUUID(), "Broken");
    server
        .minecraft()
        .getPlayerList()
        .join(
            new ServerPlayer(server.minecraft(), scene.level(), profile) {
              @Override
              public boolean isCurrentlyGlowing() {
                if (broken.getAndSet(false)) {
                  throwUnchecked(thrown);
                }
                return false;
              }
            });
    assertThatThrownBy(this::eventfulTick).isSameAs(thrown);
    server.tick();
    assertThat(heard).isEmpty();
    scene.step(thief);
    server.tick();
    assertThat(heard).hasSize(1);
    assertThat(errors()).isEmpty();
  }

  @Test
  void aListenerOfOursGetsLiveAnswers() {
    boot(GRADED);
    List<Object> answers = new ArrayList<>();
    once(
        TargetSpottedEvent.class,
        event -> {
          answers.add(AperiOculosAPI.getVisibleTargets(guard));
          answers.add(AperiOculosAPI.getBlackboard(guard).getKnownTargets().size());
          thief.setInvisible(true);
          answers.add(AperiOculosAPI.canSee(guard, thief));
          thief.setInvisible(false);
        });
    eventfulTick();
    assertThat(answers).containsExactly(List.of(thief), 1, false);
    assertThat(heard).hasSize(1);
    assertUndisturbed();
  }

  @Test
  void aQuestionInTheMiddleOfAnotherGetsTheLastScansAnswer() {
    boot(GRADED);
    List<Boolean> answers = new ArrayList<>();
    server.listen(
        LivingVisibilityEvent.class,
        event -> {
          answers.add(AperiOculosAPI.canSee(guard, thief));
          assertThat(AperiOculosAPI.getVisibleTargets(guard)).isEmpty();
          assertThat(AperiOculosAPI.getBlackboard(guard).getKnownTargets()).isEmpty();
        });
    scan();
    scan();
    assertThat(answers).containsExactly(false, true);
    assertUndisturbed();
  }

  @Test
  void soundsThatBreedSoundsWaitATickAndStopAtTheCap() {
    boot("sound.maxHeardPerTick = " + MAX_HEARD);
    scene.mob("cow", 3, 1, 0);
    var echoes = new AtomicBoolean(true);
    server.listen(
        VibrationPerceivedEvent.class,
        event -> IntStream.range(0, echoes.get() ? 100 : 0).forEach(i -> bang(Vec3.ZERO, 16)));
    bang(Vec3.ZERO, 16);
    server.tick();
    assertThat(heard).hasSize(2);
    server.tick(20);
    assertThat(heard).hasSize(2 + 20 * MAX_HEARD);
    echoes.set(false);
    server.tick();
    assertUndisturbed();
  }

  @Test
  void aSoundMadeInTheMiddleOfATickIsHeardInTheNext() {
    boot(GRADED);
    once(LivingVisibilityEvent.class, event -> bang(Vec3.ZERO, 16));
    scan();
    assertThat(heard).isEmpty();
    server.tick();
    assertThat(heard).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("events")
  void mobsThatAListenerRemovesGetNoFurtherEvents(Class<? extends Event> type) {
    boot(GRADED);
    List<Mob> doomed = List.of(scene.mob("zombie", 3, 1, 0), scene.mob("zombie", -3, 1, 0));
    once(
        type,
        event -> {
          doomed.get(0).discard();
          doomed.get(1).kill();
          // Enough newcomers to move the table of bodies.
          IntStream.range(0, 200).forEach(i -> scene.mob("cow", 40, 1, 40));
          spotted.clear();
          heard.clear();
        });
    eventfulTick();
    assertThat(spotted).noneMatch(event -> doomed.contains(event.getObserver()));
    assertThat(heard).noneMatch(event -> doomed.contains(event.getListener()));
    assertUndisturbed();
    assertThat(count("entities")).isEqualTo(203);
  }

  @Test
  void aTargetThatLeavesInTheMiddleOfAQuestionIsNotListed() {
    boot(GRADED);
    Mob cow = scene.mob("cow", 3, 1, 4);
    once(LivingVisibilityEvent.class, event -> cow.discard());
    assertThat(AperiOculosAPI.getVisibleTargets(guard)).containsExactly(thief);
    assertUndisturbed();
  }

  @ParameterizedTest
  @MethodSource("events")
  void aListenerMayChangeBlocksChunksAndTheConfig(Class<? extends Event> type) {
    boot(GRADED);
    once(
        type,
        event -> {
          scene.fill(-8, 4, -8, 8, 8, 8, "glass");
          scene.setChunk(0, 0, FullChunkStatus.INACCESSIBLE);
          TestServer.writeConfig(PLAIN + "performance.threads = 1");
          ServerPerception.current().reload();
          scene.setChunk(0, 0, FullChunkStatus.ENTITY_TICKING);
        });
    eventfulTick();
    assertUndisturbed();
  }

  @ParameterizedTest
  @MethodSource("events")
  void aListenerMayUnloadTheLevel(Class<? extends Event> type) {
    boot(GRADED);
    once(type, event -> MinecraftForge.EVENT_BUS.post(new LevelEvent.Unload(scene.level())));
    eventfulTick();
    scan();
    assertThat(spotted).isEmpty();
    assertThat(errors()).isEmpty();
    assertThat(Native.openCount()).isZero();
  }
}
