package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapability;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Entities that the predecessor or a release of ours has saved load whole. */
class SavedEntityTest extends Field {
  /** Each key of a fixture starts with its NBT type. */
  private static CompoundTag nbt(JsonObject json) {
    var tag = new CompoundTag();
    json.entrySet()
        .forEach(
            entry -> {
              String[] typeAndKey = entry.getKey().split(" ");
              String key = typeAndKey[1];
              JsonElement value = entry.getValue();
              switch (typeAndKey[0]) {
                case "compound" -> tag.put(key, nbt(value.getAsJsonObject()));
                case "double" -> tag.putDouble(key, value.getAsDouble());
                case "int" -> tag.putInt(key, value.getAsInt());
                case "byte" -> tag.putByte(key, value.getAsByte());
                case "string" -> tag.putString(key, value.getAsString());
                case "uuid" -> tag.putUUID(key, UUID.fromString(value.getAsString()));
                case "list" -> {
                  var list = new ListTag();
                  value
                      .getAsJsonArray()
                      .forEach(element -> list.add(nbt(element.getAsJsonObject())));
                  tag.put(key, list);
                }
                default -> throw new IllegalArgumentException(entry.getKey());
              }
            });
    return tag;
  }

  private static CompoundTag fixture(String release) throws IOException {
    return nbt(
        JsonParser.parseString(
                Files.readString(Path.of("tests/fixtures", release, "forge-caps.json")))
            .getAsJsonObject());
  }

  private Mob load(CompoundTag capabilities) {
    var saved = new CompoundTag();
    Mob template = mob("zombie");
    template.save(saved);
    template.discard();
    saved.put("ForgeCaps", capabilities);
    var loaded = (Mob) EntityType.create(saved, scene.level()).orElseThrow();
    scene.level().addFreshEntity(loaded);
    return loaded;
  }

  @Test
  void thePredecessorsMultiplierLoads() throws IOException {
    boot();
    Mob zombie = load(fixture("predecessor"));
    scene.step(playerAt(19));
    assertThat(hearers()).containsExactly(zombie);
    assertThat(heard.get(0).getEffectiveRange()).isEqualTo(20);
  }

  /** The predecessor saved the default into every entity. */
  @ParameterizedTest
  @ValueSource(doubles = {1, 2})
  void aDefaultThatThePredecessorSavedFollowsTheConfig(double saved) throws IOException {
    boot("hearing.defaultHearingMultiplier = 2");
    CompoundTag capabilities = fixture("predecessor");
    capabilities.getCompound("aperioculos:hearing").putDouble("hearingMultiplier", saved);
    Mob zombie = load(capabilities);
    assertThat(hearing(zombie).getHearingMultiplier()).isEqualTo(2);
    assertThat(HearingCapability.ownMultiplier(zombie)).isNaN();
  }

  @Test
  void aMultiplierOfOneThatAModHasSetStaysSet() {
    boot("hearing.defaultHearingMultiplier = 2");
    Mob zombie = mob("zombie");
    hearing(zombie).setHearingMultiplier(1);
    Mob loaded = load(zombie.saveWithoutId(new CompoundTag()).getCompound("ForgeCaps"));
    assertThat(hearing(loaded).getHearingMultiplier()).isEqualTo(1);
  }

  @Test
  void aMobOfRelease200LoadsAndSavesTheSame() throws IOException {
    boot();
    Mob zombie = load(fixture("2.0.0"));
    assertThat(hearing(zombie).getHearingMultiplier()).isEqualTo(3);
    assertThat(AperiOculosAPI.getBlackboard(zombie).getKnownTargets())
        .usingRecursiveFieldByFieldElementComparator()
        .containsExactly(
            new KnownTarget(
                new UUID(0, 1),
                null,
                1,
                AlertLevel.ALERTED,
                true,
                new Vec3(1.5, 64, -7.25),
                Sense.DAMAGE,
                3,
                2397),
            new KnownTarget(
                new UUID(0, 2),
                null,
                0.5,
                AlertLevel.SUSPICIOUS,
                false,
                new Vec3(-3, 70, 12),
                Sense.HEARING,
                40,
                0));
    assertThat(zombie.saveWithoutId(new CompoundTag()).getCompound("ForgeCaps"))
        .isEqualTo(fixture("2.0.0"));
  }
}
