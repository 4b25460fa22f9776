package aperioculos.soak;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.Scene;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.nbt.Tag;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A mob's saved memories, as an NBT editor or a failing disk may leave them. */
class DamagedMemoryTest extends Watch {
  private static final String MEMORY = "aperioculos:memory";

  private CompoundTag saved;

  @BeforeEach
  void saveAGuardWhoKnowsTheThief() {
    boot(PLAIN);
    Scene.hit(guard, thief, 1);
    scan();
    saved = new CompoundTag();
    guard.save(saved);
  }

  private static CompoundTag memory(CompoundTag mob) {
    return mob.getCompound("ForgeCaps").getCompound(MEMORY);
  }

  private static ListTag targets(CompoundTag mob) {
    return memory(mob).getList("targets", Tag.TAG_COMPOUND);
  }

  /** Loads the guard from a damaged copy. Returns what it knows, which must be in range. */
  private List<KnownTarget> load(Consumer<CompoundTag> damage) {
    CompoundTag copy = saved.copy();
    damage.accept(copy);
    guard.discard();
    guard = (Mob) EntityType.create(copy, scene.level()).orElseThrow();
    scene.level().addFreshEntity(guard);
    List<KnownTarget> known = AperiOculosAPI.getBlackboard(guard).getKnownTargets();
    for (KnownTarget target : known) {
      assertThat(target.getAwareness()).isBetween(0.0, 1.0);
      assertThat(target.getLastKnownPosition().lengthSqr()).isFinite();
      assertThat(target.getAgeTicks()).isNotNegative();
      assertThat(target.getAttackerTicksLeft()).isNotNegative();
    }
    assertUndisturbed();
    return known;
  }

  @Test
  void anyValueUnderAnyKeyCostsAtMostThatMemory() {
    assertThat(load(mob -> {})).hasSize(1);
    List<BiConsumer<CompoundTag, String>> damages =
        List.of(
            CompoundTag::remove,
            (tag, key) -> tag.putString(key, "§k\0"),
            (tag, key) -> tag.put(key, new CompoundTag()),
            (tag, key) -> tag.putDouble(key, Double.NaN),
            (tag, key) -> tag.putDouble(key, Double.NEGATIVE_INFINITY),
            (tag, key) -> tag.putInt(key, Integer.MIN_VALUE),
            (tag, key) -> tag.putInt(key, Integer.MAX_VALUE));
    for (BiConsumer<CompoundTag, String> damage : damages) {
      for (String key : targets(saved).getCompound(0).getAllKeys()) {
        load(mob -> damage.accept(targets(mob).getCompound(0), key));
      }
      assertThat(load(mob -> damage.accept(memory(mob), "targets"))).isEmpty();
      // An unknown dimension is another one, whose positions lapse.
      assertThat(load(mob -> damage.accept(memory(mob), "dimension")))
          .extracting(KnownTarget::getLastKnownPosition)
          .containsExactly(guard.position());
    }
  }

  @Test
  void aHugeListIsCutAtTheLimitAndRepeatsCountOnce() {
    CompoundTag first = targets(saved).getCompound(0);
    assertThat(load(mob -> targets(mob).addAll(Collections.nCopies(10_000, first)))).hasSize(1);
    for (int i = 0; i < 10_000; i++) {
      CompoundTag stranger = first.copy();
      stranger.putUUID("id", new UUID(1, i));
      targets(saved).add(stranger);
    }
    assertThat(load(mob -> {})).hasSize(Wire.Codes.MAX_MEMORIES_PER_MOB);
  }
}
