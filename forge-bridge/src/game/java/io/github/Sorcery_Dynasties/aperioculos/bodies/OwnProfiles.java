package io.github.Sorcery_Dynasties.aperioculos.bodies;

import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.LivingEntity;

/**
 * The profiles that mods have laid on one entity, each as TOML with a line for every key. It never
 * changes. The engine gets them as one, in which the last to give a key wins: owners in the order
 * of their ids, and then the profile that has no owner.
 */
public final class OwnProfiles {
  public static final OwnProfiles NONE = new OwnProfiles(new TreeMap<>(), null);

  private static final String ASSIGNMENT = " = ";
  private static final String NAME = "name";

  public record Owned(String toml, boolean isSaved) {}

  private final SortedMap<String, Owned> byOwner;
  @Nullable private final String unowned;
  @Nullable private final String merged;

  private OwnProfiles(SortedMap<String, Owned> byOwner, @Nullable String unowned) {
    this.byOwner = byOwner;
    this.unowned = unowned;
    merged =
        merge(
            Stream.concat(byOwner.values().stream().map(Owned::toml), Stream.ofNullable(unowned))
                .toList());
  }

  public static OwnProfiles of(LivingEntity entity) {
    return Objects.requireNonNullElse(
        ((LivingEntityExtension) entity).aperioculos$profiles(), NONE);
  }

  /** Mods may do so on any thread, and none may lose another's change. */
  public static synchronized void change(LivingEntity entity, UnaryOperator<OwnProfiles> change) {
    ((LivingEntityExtension) entity).aperioculos$setProfiles(change.apply(of(entity)));
    BodyTable.markDirty(entity, BodyTable.SLOW_VALUES);
  }

  public Map<String, Owned> byOwner() {
    return Collections.unmodifiableMap(byOwner);
  }

  @Nullable
  public String unowned() {
    return unowned;
  }

  @Nullable
  public String merged() {
    return merged;
  }

  public OwnProfiles with(ResourceLocation owner, @Nullable Owned profile) {
    var changed = new TreeMap<>(byOwner);
    changed.compute(owner.toString(), (key, old) -> profile);
    return new OwnProfiles(changed, unowned);
  }

  public OwnProfiles withUnowned(@Nullable String toml) {
    return new OwnProfiles(byOwner, toml);
  }

  @Nullable
  private static String merge(List<String> profiles) {
    if (profiles.size() < 2) {
      return profiles.isEmpty() ? null : profiles.get(0);
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (String profile : profiles) {
      for (String line : profile.lines().toList()) {
        String[] keyAndValue = line.split(ASSIGNMENT, 2);
        if (keyAndValue.length < 2) {
          throw new IllegalArgumentException("A profile has a line that gives no key");
        }
        values.merge(
            keyAndValue[0],
            keyAndValue[1],
            (lower, upper) -> keyAndValue[0].equals(NAME) ? bothNames(lower, upper) : upper);
      }
    }
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + ASSIGNMENT + entry.getValue() + "\n")
        .collect(Collectors.joining());
  }

  /** Each is in quotes. Where both don't fit, the upper one stands alone. */
  private static String bothNames(String lower, String upper) {
    String both = lower.substring(0, lower.length() - 1) + ", " + upper.substring(1);
    return both.length() <= Wire.Codes.MAX_NAME_CHARS ? both : upper;
  }
}
