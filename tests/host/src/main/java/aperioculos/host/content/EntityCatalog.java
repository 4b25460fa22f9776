package aperioculos.host.content;

import java.util.Map;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityDimensions;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.entity.MobType;
import net.minecraft.world.entity.PathfinderMob;
import net.minecraft.world.entity.decoration.ArmorStand;
import net.minecraft.world.entity.monster.Monster;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.material.FluidState;

/** The host's entity types: those of {@code entities.tsv}. None has physics or a mind. */
public final class EntityCatalog {
  private static final Map<String, MobType> MOB_TYPES =
      Map.of("UNDEAD", MobType.UNDEAD, "ARTHROPOD", MobType.ARTHROPOD, "ILLAGER", MobType.ILLAGER);

  static {
    for (String[] row : Tables.read("entities.tsv")) {
      var species =
          new Species(
              Species.Kind.valueOf(row[1]),
              MobCategory.valueOf(row[2]),
              EntityDimensions.scalable(Float.parseFloat(row[3]), Float.parseFloat(row[4])),
              Float.parseFloat(row[5]),
              Double.parseDouble(row[6]),
              MOB_TYPES.getOrDefault(row[7], MobType.UNDEFINED));
      EntityType<?> type =
          Registry.register(
              BuiltInRegistries.ENTITY_TYPE,
              row[0],
              new EntityType<Entity>(species, EntityCatalog::create));
      Tables.tag(BuiltInRegistries.ENTITY_TYPE, type, Tables.list(row[8]));
    }
  }

  private EntityCatalog() {}

  public static EntityType<?> type(String id) {
    return BuiltInRegistries.ENTITY_TYPE
        .getOptional(new ResourceLocation(id))
        .orElseThrow(() -> new IllegalArgumentException("The host has no entity type " + id));
  }

  private static Entity create(EntityType<?> type, Level level) {
    return switch (EntityType.getKey(type).toString()) {
      case "minecraft:warden" ->
          new Monster(type, level) {
            @Override
            public boolean dampensVibrations() {
              return true;
            }
          };
      case "minecraft:strider" ->
          new PathfinderMob(type, level) {
            @Override
            public boolean canStandOnFluid(FluidState fluid) {
              return fluid == FluidState.LAVA;
            }
          };
      default ->
          switch (type.species.kind()) {
            case THING -> new Entity(type, level) {};
            case PROJECTILE -> new Projectile(type, level) {};
            case ARMOR_STAND -> new ArmorStand(type, level);
            case PLAYER -> null;
            case MOB -> new Mob(type, level) {};
            case PATHFINDER_MOB -> new PathfinderMob(type, level) {};
            case MONSTER -> new Monster(type, level) {};
          };
    };
  }
}
