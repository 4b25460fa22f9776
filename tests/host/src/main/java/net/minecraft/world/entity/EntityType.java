package net.minecraft.world.entity;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.content.Species;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.minecraft.core.Holder;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.tags.TagKey;
import net.minecraft.world.level.Level;

public class EntityType<T extends Entity> {
  @HostOnly public final Species species;
  private final Holder.Reference<EntityType<?>> holder =
      BuiltInRegistries.ENTITY_TYPE.createIntrusiveHolder(this);
  private final BiFunction<EntityType<T>, Level, T> factory;

  @HostOnly
  public EntityType(Species species, BiFunction<EntityType<T>, Level, T> factory) {
    this.species = species;
    this.factory = factory;
  }

  @Srg("m_20613_")
  public static ResourceLocation getKey(EntityType<?> type) {
    return BuiltInRegistries.ENTITY_TYPE.getKey(type);
  }

  @Srg("m_20642_")
  public static Optional<Entity> create(CompoundTag saved, Level level) {
    return BuiltInRegistries.ENTITY_TYPE
        .getOptional(new ResourceLocation(saved.getString("id")))
        .map(
            type -> {
              Entity entity = type.create(level);
              entity.load(saved);
              return entity;
            });
  }

  @Srg("m_20615_")
  public T create(Level level) {
    return factory.apply(this, level);
  }

  @Srg("m_20674_")
  public MobCategory getCategory() {
    return species.category();
  }

  @Srg("m_204039_")
  public boolean is(TagKey<EntityType<?>> tag) {
    return holder.is(tag);
  }

  public Stream<TagKey<EntityType<?>>> getTags() {
    return holder.tags();
  }

  @Srg("m_204041_")
  public Holder.Reference<EntityType<?>> builtInRegistryHolder() {
    return holder;
  }

  public interface EntityFactory<T extends Entity> {
    @Srg("m_20721_")
    T create(EntityType<T> type, Level level);
  }

  /** The host takes every type that a mod builds for a mob that walks. */
  public static class Builder<T extends Entity> {
    private final EntityFactory<T> factory;
    private final MobCategory category;
    private EntityDimensions size = EntityDimensions.scalable(0.6f, 1.8f);

    private Builder(EntityFactory<T> factory, MobCategory category) {
      this.factory = factory;
      this.category = category;
    }

    @Srg("m_20704_")
    public static <T extends Entity> Builder<T> of(EntityFactory<T> factory, MobCategory category) {
      return new Builder<>(factory, category);
    }

    @Srg("m_20699_")
    public Builder<T> sized(float width, float height) {
      size = EntityDimensions.scalable(width, height);
      return this;
    }

    /** The host tracks nothing. */
    @Srg("m_20702_")
    public Builder<T> clientTrackingRange(int chunks) {
      return this;
    }

    @Srg("m_20712_")
    public EntityType<T> build(String id) {
      return new EntityType<>(
          new Species(
              Species.Kind.PATHFINDER_MOB,
              category,
              size,
              size.height * 0.85f,
              16,
              MobType.UNDEFINED),
          factory::create);
    }
  }
}
