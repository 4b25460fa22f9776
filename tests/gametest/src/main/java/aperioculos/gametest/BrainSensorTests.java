package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.PerceptionBrain;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.Brain;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import net.minecraft.world.entity.monster.Husk;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;
import net.minecraftforge.registries.RegistryManager;

/** A mod's mob with the sensor in its brain. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class BrainSensorTests {
  private final Arena arena;
  private Mob mob;
  private ServerPlayer player;

  private static final class ThinkingHusk extends Husk {
    ThinkingHusk(Level level) {
      super(EntityType.HUSK, level);
    }

    @Override
    protected Brain.Provider<ThinkingHusk> brainProvider() {
      return Brain.provider(List.of(), List.of(PerceptionBrain.SENSOR.get()));
    }

    @Override
    @SuppressWarnings("unchecked")
    protected void customServerAiStep() {
      ((Brain<ThinkingHusk>) getBrain()).tick((ServerLevel) level(), this);
    }
  }

  private BrainSensorTests(GameTestHelper test) {
    arena = Arena.open(test, Arena.preset());
  }

  @GameTest(template = Arena.TEMPLATE, batch = "brain_sensor", timeoutTicks = Arena.TIMEOUT)
  public static void theSensorFillsAndEmptiesItsModules(GameTestHelper test) {
    var tests = new BrainSensorTests(test);
    tests
        .arena
        .whenReady()
        .thenExecute(tests::hideAPlayer)
        .thenExecuteAfter(6, tests::expectNoTarget)
        .thenExecute(() -> tests.smell(0.6))
        .thenExecuteAfter(6, () -> tests.expectTarget(AlertLevel.SUSPICIOUS))
        .thenExecute(() -> tests.smell(1))
        .thenExecute(
            () ->
                AperiOculosAPI.reportNoise(
                    tests.arena.level,
                    tests.mob.position(),
                    new ResourceLocation("example", "bell"),
                    16,
                    null))
        .thenExecuteAfter(6, () -> tests.expectTarget(AlertLevel.ALERTED))
        .thenExecute(tests::expectSoundAndNothingSaved)
        .thenExecute(() -> AperiOculosAPI.forget(tests.mob))
        .thenExecuteAfter(6, tests::expectNoTarget)
        .thenSucceed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "brain_registries", timeoutTicks = Arena.TIMEOUT)
  public static void noClientIsToldOfOurEntries(GameTestHelper test) {
    var synced = RegistryManager.ACTIVE.takeSnapshot(false);
    test.assertFalse(synced.isEmpty(), "Expected registries that are sent to clients");
    synced.forEach(
        (registry, snapshot) ->
            test.assertTrue(
                snapshot.ids.keySet().stream()
                    .noneMatch(id -> id.getNamespace().equals("aperioculos")),
                "Expected nothing of ours in " + registry));
    test.succeed();
  }

  private void hideAPlayer() {
    arena.fill(11, Arena.GROUND, 19, 13, Arena.GROUND + 2, 21, Blocks.STONE);
    arena.fill(12, Arena.GROUND, 20, 12, Arena.GROUND + 1, 20, Blocks.AIR);
    player = arena.join(20).player();
    mob = new ThinkingHusk(arena.level);
    mob.moveTo(arena.spot(4));
    arena.add(mob);
  }

  private void smell(double gain) {
    AperiOculosAPI.reportStimulus(mob, player, new ResourceLocation("example", "smell"), gain);
  }

  private <T> Optional<T> held(Supplier<MemoryModuleType<T>> module) {
    return mob.getBrain().getMemory(module.get());
  }

  private void expectNoTarget() {
    arena.check(
        held(PerceptionBrain.SUSPECTED_TARGET).isEmpty()
            && held(PerceptionBrain.ALERTING_TARGET).isEmpty()
            && held(PerceptionBrain.LAST_KNOWN_POSITION).isEmpty(),
        "no target");
  }

  private void expectTarget(AlertLevel level) {
    Optional<KnownTarget> suspected = held(PerceptionBrain.SUSPECTED_TARGET);
    Optional<KnownTarget> alerting = held(PerceptionBrain.ALERTING_TARGET);
    arena.check(
        suspected.isPresent() == (level == AlertLevel.SUSPICIOUS)
            && alerting.isPresent() == (level == AlertLevel.ALERTED),
        level + ", not " + suspected + " and " + alerting);
    arena.check(suspected.or(() -> alerting).orElseThrow().getEntity() == player, "the player");
    arena.check(
        held(PerceptionBrain.LAST_KNOWN_POSITION).equals(Optional.of(player.position())),
        "his position");
    arena.check(
        held(PerceptionBrain.BLACKBOARD).orElseThrow().getAlertLevel() == level, "a blackboard");
  }

  private void expectSoundAndNothingSaved() {
    arena.check(
        held(PerceptionBrain.LATEST_SOUND)
            .filter(sound -> sound.getSoundId().getPath().equals("bell"))
            .isPresent(),
        "the bell");
    CompoundTag brain = mob.saveWithoutId(new CompoundTag()).getCompound("Brain");
    arena.check(brain.getCompound("memories").isEmpty(), "no saved module, not " + brain);
  }
}
