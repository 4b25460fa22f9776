package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityExtension;
import io.github.Sorcery_Dynasties.aperioculos.bodies.EntityKind;
import io.github.Sorcery_Dynasties.aperioculos.bodies.ExposureReader;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.settings.Identity;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import net.minecraft.world.entity.LivingEntity;

/** The entities of a capture, as the engine has them and as one observer is shown them. */
final class CapturedCast {
  private final Reports reports;
  private final Map<LivingEntity, String> names = new LinkedHashMap<>();
  private final ExposureReader exposures = new ExposureReader();

  CapturedCast(Reports reports) {
    this.reports = reports;
    name(reports.observer());
  }

  /** Takes it in, with what it rides. Null for one that the engine does not hold. */
  @Nullable
  String name(@Nullable LivingEntity entity) {
    if (entity == null || ((EntityExtension) entity).aperioculos$table() == null) {
      return null;
    }
    if (!names.containsKey(entity)) {
      String given = Messages.plain(Messages.name(entity));
      String name = given;
      for (int number = 2; name.isEmpty() || names.containsValue(name); number++) {
        name = given + "#" + number;
      }
      names.put(entity, name);
      name(mount(entity));
    }
    return names.get(entity);
  }

  String toToml() {
    return InlineTable.array("entity", names.keySet().stream().map(this::describe).toList());
  }

  private InlineTable describe(LivingEntity entity) {
    ByteBuffer bodies = records(entity);
    int at = offset(entity);
    int flags = Wire.Body.flags(bodies, at);
    double followRange = Wire.Body.followRange(bodies, at);
    EntityKind kind = EntityKind.of(entity);
    Identity identity = kind.identity();
    List<String> effects = new ArrayList<>();
    if ((flags & Wire.BodyFlags.INVISIBLE) != 0) {
      effects.add("invisibility");
    }
    if ((flags & Wire.BodyFlags.NIGHT_VISION) != 0) {
      effects.add("night_vision");
    }
    if (entity.isCurrentlyGlowing()) {
      effects.add("glowing");
    }
    return new InlineTable()
        .put("name", names.get(entity))
        .put("type", identity.id())
        .put("pos", entity.position())
        .put("yaw", (double) entity.yHeadRot)
        .put("pitch", (double) entity.getXRot())
        .put("eyeHeight", (double) entity.getEyeHeight())
        .put("box", InlineTable.corners(entity.getBoundingBox()))
        .put("vehicle", names.get(mount(entity)))
        .flag("crouching", ExposureReader.stance(entity) == Wire.Codes.STANCE_CROUCHING)
        .flag("prone", ExposureReader.stance(entity) == Wire.Codes.STANCE_PRONE)
        .flag("spectator", (flags & Wire.BodyFlags.SPECTATOR) != 0)
        .flag("dead", (flags & Wire.BodyFlags.DEAD) != 0)
        .flag("fake", (flags & Wire.BodyFlags.FAKE) != 0)
        .put("effects", effects)
        .put("light", Math.max(exposures.feetLight(entity), exposures.eyeLight(entity)))
        .put("heldLight", ExposureReader.heldLight(entity))
        .put("visibilityPercent", ExposureReader.visibility(entity, reports.observer()))
        .put(
            (flags & Wire.BodyFlags.OWN_HEARING) != 0 ? "hearing" : "hearingAttribute",
            Wire.Body.hearing(bodies, at))
        .put("followRange", followRange < 0 ? null : followRange)
        // The others would perceive in terrain that was cut for somebody else.
        .put("mob", entity == reports.observer())
        .put("undead", kind.undead())
        .put("category", identity.category())
        .put("tags", identity.tags())
        .put("profile", kind.profile());
  }

  @Nullable
  private LivingEntity mount(LivingEntity rider) {
    return reports.backend().entity(Wire.Body.vehicle(records(rider), offset(rider)));
  }

  private static ByteBuffer records(LivingEntity entity) {
    return ((EntityExtension) entity).aperioculos$table().records();
  }

  private static int offset(LivingEntity entity) {
    return ((EntityExtension) entity).aperioculos$slot() * Wire.Body.SIZE;
  }
}
