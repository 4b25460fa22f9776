package io.github.Sorcery_Dynasties.aperioculos.level;

import io.github.Sorcery_Dynasties.aperioculos.bodies.BodyTable;
import io.github.Sorcery_Dynasties.aperioculos.engine.IdTable;
import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import io.github.Sorcery_Dynasties.aperioculos.engine.RequestBuffer;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ConfigNames;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.sound.QueuedSound;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.ArmorItem;

/** Writes a tick's sounds as records. A sound's ticket is its place in the list. */
final class SoundWriter {
  private final RequestBuffer request;
  private final BodyTable bodies;
  private final Platform platform;
  private final IdTable<SoundType> types = new IdTable<>("sound ids", this::describe);
  private final IdTable<ArmorItem> armor = new IdTable<>("armour items", this::describe);
  private final Int2ObjectOpenHashMap<ResourceLocation> describedIds =
      new Int2ObjectOpenHashMap<>();

  SoundWriter(RequestBuffer request, BodyTable bodies, Platform platform) {
    this.platform = platform;
    this.request = request;
    this.bodies = bodies;
  }

  /** What the engine last learnt for this number. */
  ResourceLocation soundId(int definition) {
    return describedIds.get(definition);
  }

  void tagsChanged() {
    types.describeAgain();
  }

  void append(List<QueuedSound> sounds) {
    // Mods may invent ids without end.
    types.makeRoomFor(sounds.size());
    for (int ticket = 0; ticket < sounds.size(); ticket++) {
      QueuedSound sound = sounds.get(ticket);
      int addressee = bodies.slotOf(sound.addressee);
      if ((sound.addressee == null || addressee != Wire.Codes.NO_SLOT)
          && types.hasRoomFor(sound.type)) {
        append(ticket, sound, addressee);
      }
    }
  }

  private void append(int ticket, QueuedSound sound, int addressee) {
    Entity cause = sound.cause;
    int flags =
        (sound.bySpectator ? Wire.SoundFlags.SPECTATOR : 0)
            | (sound.dampened ? Wire.SoundFlags.DAMPENED : 0)
            | (sound.crouching ? Wire.SoundFlags.CROUCHING : 0);
    Wire.Sound.append(
        request,
        ticket,
        types.idOf(sound.type),
        sound.position.x,
        sound.position.y,
        sound.position.z,
        sound.radius,
        cause instanceof LivingEntity maker ? bodies.loudnessAttribute(maker) : 1,
        flags,
        idOf(sound.armor[0]),
        idOf(sound.armor[1]),
        idOf(sound.armor[2]),
        idOf(sound.armor[3]),
        bodies.slotOf(cause),
        cause == null ? 0 : cause.getUUID().getMostSignificantBits(),
        cause == null ? 0 : cause.getUUID().getLeastSignificantBits(),
        cause instanceof LivingEntity living && !platform.isFakePlayer(cause)
            ? bodies.kindOf(living)
            : Wire.Codes.NONE,
        bodies.slotOf(sound.controller),
        addressee);
    request.tail(sound.conditions);
  }

  private int idOf(@Nullable ArmorItem piece) {
    return piece == null ? Wire.Codes.NONE : armor.idOf(piece);
  }

  private void describe(SoundType type, int id) {
    byte[] described = Json.bytes(Map.of("identity", type.identity(), "origin", type.origin()));
    describedIds.put(id, type.id());
    Wire.SoundType.append(request, id);
    request.tail(described);
  }

  private void describe(ArmorItem piece, int id) {
    byte[] described = Json.bytes(ConfigNames.of(piece));
    Wire.Armor.append(request, id);
    request.tail(described);
  }
}
