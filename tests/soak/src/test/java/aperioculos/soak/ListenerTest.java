package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aperioculos.host.content.BlockCatalog;
import aperioculos.host.content.StateFacts;
import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import com.mojang.authlib.GameProfile;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AttackedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.SightGainedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.engine.Native;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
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

  private <T extends Event> void alwaysThrowAt(Class<T> type) {
    server.listen(
        type,
        event -> {
          throw new IllegalStateException("a slip in a script");
        });
  }

  @ParameterizedTest
  @MethodSource("events")
  void aThrowingListenerIsLoggedOnceAndCostsNobodyAnEvent(Class<? extends Event> type) {
    boot(GRADED);
    scene.mob("zombie", 3, 1, 0);
    List<? extends Event> before = server.record(type);
    alwaysThrowAt(type);
    List<? extends Event> after = server.record(type);

    eventfulTick();
    eventfulTick();

    assertThat(after).hasSizeGreaterThanOrEqualTo(2).isEqualTo(before);
    assertThat(spotted).hasSize(4);
    assertThat(heard).hasSize(4);
    assertStillOnWatch();
    assertThat(errors())
        .singleElement()
        .asString()
        .contains("a slip in a script")
        .matches("(?s)[^\n]*ListenerTest[^\n]*" + type.getSimpleName() + ".*");
  }

  @Test
  void eachThrowingListenerHasItsOwnLine() {
    boot(PLAIN);
    alwaysThrowAt(TargetSpottedEvent.class);
    alwaysThrowAt(TargetSpottedEvent.class);
    server.tick(5 * SCAN);
    assertThat(errors()).hasSize(2);
  }

  @Test
  void aQuestionIsAnsweredByTheVisibilityListenersThatWork() {
    boot(GRADED);
    alwaysThrowAt(LivingVisibilityEvent.class);
    assertThat(AperiOculosAPI.canSee(guard, thief)).isTrue();
    assertThat(AperiOculosAPI.getVisibleTargets(guard)).containsExactly(thief);

    server.listen(LivingVisibilityEvent.class, event -> event.modifyVisibility(0));
    assertThat(AperiOculosAPI.canSee(guard, thief)).isFalse();
    assertThat(errors()).hasSize(1);
  }

  @Test
  void whenTheGameAsksForVisibilityAnExceptionIsTheGamesAffair() {
    boot(GRADED);
    alwaysThrowAt(LivingVisibilityEvent.class);
    assertThatThrownBy(() -> thief.getVisibilityPercent(guard)).hasMessage("a slip in a script");
  }

  @Test
  void aTargetThatAListenerRemovesIsNullInLaterEvents() {
    boot(PLAIN);
    scene.mob("zombie", 3, 1, 0);
    List<SightGainedEvent> gained = server.record(SightGainedEvent.class);
    once(SightGainedEvent.class, event -> server.minecraft().getPlayerList().remove(thief));

    scan();

    assertThat(gained).extracting(SightGainedEvent::getTarget).containsExactly(thief, null);
    assertThat(gained.get(1).getMemory().getEntity()).isNull();
    assertThat(gained.get(1).getMemory().getId()).isEqualTo(thief.getUUID());
  }

  @Test
  void aHitInTheMiddleOfAScanAlerts() {
    boot(GRADED);
    List<AttackedEvent> attacks = server.record(AttackedEvent.class);
    once(LivingVisibilityEvent.class, event -> Scene.hit(guard, thief, 1));

    scan();
    assertThat(AperiOculosAPI.getBlackboard(guard).getAlertLevel()).isEqualTo(AlertLevel.ALERTED);
    scan();

    assertThat(attacks).extracting(AttackedEvent::getTarget).containsExactly(thief);
    assertUndisturbed();
  }

  static List<Throwable> throwables() {
    return List.of(
        new IllegalStateException("a bug"),
        new NoSuchMethodError("built for another version"),
        new IOException("from a language without checked exceptions"),
        new StackOverflowError("a script that calls itself"));
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void throwUnchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @ParameterizedTest
  @MethodSource("throwables")
  void anEntityThatThrowsCostsNobodyAnEvent(Throwable thrown) {
    boot(GRADED);
    var profile = new GameProfile(UUID.randomUUID(), "Broken");
    server
        .minecraft()
        .getPlayerList()
        .join(
            new ServerPlayer(server.minecraft(), scene.level(), profile) {
              @Override
              public double getVisibilityPercent(Entity looker) {
                throwUnchecked(thrown);
                return 0;
              }

              @Override
              public boolean isCurrentlyGlowing() {
                throwUnchecked(thrown);
                return false;
              }
            });
    eventfulTick();
    assertThat(heard).hasSize(1);
    assertThat(spotted).anyMatch(event -> event.getTarget() == thief);
    eventfulTick();
    assertThat(heard).hasSize(2);
    assertThat(errors()).singleElement().asString().contains(thrown.getMessage());
  }

  @ParameterizedTest
  @MethodSource("throwables")
  void aBlockWhoseShapeThrowsIsSolid(Throwable thrown) {
    boot(PLAIN);
    Block broken =
        new Block(false) {
          @Override
          public VoxelShape getCollisionShape(
              BlockState state, BlockGetter level, BlockPos pos, CollisionContext context) {
            throwUnchecked(thrown);
            return Shapes.empty();
          }
        };
    String id = "somemod:" + thrown.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    scene.fill(
        0,
        1,
        3,
        0,
        3,
        3,
        BlockCatalog.define(new StateFacts(id, Shapes.empty(), 0, 0), () -> broken));
    Mob zombie = scene.mob("zombie", 4.5, 1, 0.5);

    server.tick(3 * SCAN);

    assertThat(spotted).hasSize(3).allMatch(event -> event.getObserver() == zombie);
    assertThat(errors()).singleElement().asString().contains(id, thrown.getMessage());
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
    List<Object> answers = new ArrayList<>();
    server.listen(
        LivingVisibilityEvent.class,
        event -> {
          answers.add(AperiOculosAPI.canSee(guard, thief));
          answers.add(AperiOculosAPI.getVisibleTargets(guard));
          answers.add(AperiOculosAPI.getBlackboard(guard).getKnownTargets().size());
        });
    scan();
    scan();
    assertThat(answers).containsExactly(false, List.of(), 0, true, List.of(thief), 1);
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
    assertThat(heard).hasSize(2 + 20 * 2 * MAX_HEARD);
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
          PerceptionRuntime.get().server().reload();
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
