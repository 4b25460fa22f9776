package io.github.Sorcery_Dynasties.instincts.mob;

import io.github.Sorcery_Dynasties.instincts.config.Names;
import io.github.Sorcery_Dynasties.instincts.config.Settings;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.NeutralMob;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.raid.Raider;

/** Which mobs have instincts under one config. */
public final class MobKinds {
  private final Settings settings;
  private final Map<EntityType<?>, Boolean> selected = new IdentityHashMap<>();
  private final Map<List<EntityType<?>>, Boolean> allied = new HashMap<>();

  MobKinds(Settings settings) {
    this.settings = settings;
  }

  public static Names names(EntityType<?> type) {
    Stream<String> tags = type.getTags().map(tag -> "#" + tag.location());
    Stream<String> category = Stream.of("@" + type.getCategory().getName());
    return new Names(
        EntityType.getKey(type).toString(),
        Stream.concat(tags, category).collect(Collectors.toSet()));
  }

  /** What holds for as long as the mob lives. */
  boolean selects(Mob mob) {
    return mob instanceof PathfinderMob
        && !(mob instanceof NeutralMob)
        && selected.computeIfAbsent(mob.getType(), type -> settings.selects(names(type)));
  }

  boolean hasInstinctsNow(Mob mob) {
    return selects(mob)
        && mob.isAlive()
        && !mob.isNoAi()
        && !Hostility.isPet(mob)
        && !(mob instanceof Raider raider && raider.hasActiveRaid());
  }

  boolean areAllies(Mob one, Mob other) {
    return allied.computeIfAbsent(
        List.of(one.getType(), other.getType()),
        pair -> settings.calls().areAllies(names(pair.get(0)), names(pair.get(1))));
  }
}
