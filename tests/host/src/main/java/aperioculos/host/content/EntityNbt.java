package aperioculos.host.content;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.ListTag;
import net.minecraft.nbt.StringTag;
import net.minecraft.nbt.Tag;
import net.minecraft.world.entity.Entity;

/** The game's own part of a saved entity: where it is, its tags and its UUID. */
public final class EntityNbt {
  private EntityNbt() {}

  public static void write(Entity entity, CompoundTag tag) {
    var feet = Stream.of(entity.getX(), entity.getY(), entity.getZ());
    var rotation = Stream.of(entity.getYRot(), entity.getXRot());
    tag.put("Pos", listOf(feet.map(value -> new ValueTag(Tag.TAG_DOUBLE, value))));
    tag.put("Rotation", listOf(rotation.map(value -> new ValueTag(Tag.TAG_FLOAT, value))));
    tag.put("Tags", listOf(entity.getTags().stream().map(StringTag::valueOf)));
    tag.putUUID("UUID", entity.getUUID());
  }

  public static void read(Entity entity, CompoundTag tag) {
    ListTag feet = tag.getList("Pos", Tag.TAG_DOUBLE);
    ListTag rotation = tag.getList("Rotation", Tag.TAG_FLOAT);
    entity.moveTo(
        feet.getDouble(0),
        feet.getDouble(1),
        feet.getDouble(2),
        rotation.getFloat(0),
        rotation.getFloat(1));
    entity.setYHeadRot(entity.getYRot());
    tag.getList("Tags", Tag.TAG_STRING).forEach(name -> entity.addTag(name.getAsString()));
    if (tag.hasUUID("UUID")) {
      entity.setUUID(tag.getUUID("UUID"));
    }
  }

  private static ListTag listOf(Stream<? extends Tag> elements) {
    return elements.collect(Collectors.toCollection(ListTag::new));
  }
}
