package io.github.Sorcery_Dynasties.anna.life;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import java.util.Optional;
import javax.annotation.Nullable;
import net.minecraft.core.GlobalPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity.RemovalReason;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.saveddata.SavedData;
import net.minecraft.world.phys.Vec3;

/** The world's record of its one Anna. It carries out what {@link LifeCycle} decides. */
public final class AnnaRegister extends SavedData {
  private static final String FILE = "aol_anna";

  private final MinecraftServer server;
  private final LifeCycle cycle;

  /** Taken whenever she joins or leaves a level, and when the world is saved. */
  @Nullable private Snapshot snapshot;

  @Nullable private GlobalPos bed;

  /** The last entity that was she. It may since have been removed. */
  @Nullable private AnnaEntity entity;

  private AnnaRegister(MinecraftServer server, LifeCycle cycle) {
    this.server = server;
    this.cycle = cycle;
  }

  public static AnnaRegister of(MinecraftServer server) {
    return server
        .overworld()
        .getDataStorage()
        .computeIfAbsent(
            tag -> load(server, tag), () -> new AnnaRegister(server, new LifeCycle()), FILE);
  }

  /** Empty while she is dead or her chunk is not loaded. */
  public Optional<AnnaEntity> loaded() {
    return Optional.ofNullable(entity).filter(anna -> !anna.isRemoved());
  }

  /** Where she is, or last was. Empty if the world has no Anna. */
  Optional<GlobalPos> place() {
    loaded().ifPresent(this::record);
    return Optional.ofNullable(snapshot).map(Snapshot::place);
  }

  Optional<GlobalPos> bed() {
    return Optional.ofNullable(bed);
  }

  void setBed(GlobalPos head) {
    bed = head;
  }

  /** Whether this is the true Anna, who may join. */
  boolean admit(AnnaEntity candidate) {
    if (!cycle.admits(candidate.life().stamp(), originalFor(candidate))) {
      return false;
    }
    if (candidate.life().stamp() == null) {
      candidate.life().begin(Stamp.newLife());
    }
    entity = candidate;
    record(candidate);
    return true;
  }

  private LifeCycle.Original originalFor(AnnaEntity candidate) {
    if (loaded().isPresent()) {
      return entity.life().isChangingDimension()
          ? LifeCycle.Original.EXPECTED
          : LifeCycle.Original.LOADED;
    }
    return cycle.exists() && mayBeUnloaded() && !snapshot.wasTakenNear(candidate)
        ? LifeCycle.Original.UNLOADED_ELSEWHERE
        : LifeCycle.Original.EXPECTED;
  }

  void onLeave(AnnaEntity anna) {
    if (anna == entity) {
      record(anna);
    }
  }

  void onDeath(AnnaEntity anna) {
    if (anna == entity) {
      snapshot = Snapshot.of(anna).afterDeath();
      entity = null;
      cycle.onDeath();
    }
  }

  /**
   * Ends her for good, and says whether there was an Anna. Her things drop where she stands, or at
   * the given place if she is not loaded.
   */
  boolean dismiss(ServerLevel level, Vec3 position) {
    if (!cycle.exists()) {
      return false;
    }
    AnnaEntity anna = loaded().orElseGet(() -> snapshot.restore(level, position));
    anna.belongings().dropAll();
    if (Snapshot.of(anna).isOnALead()) {
      anna.spawnAtLocation(new ItemStack(Items.LEAD));
    }
    anna.discard();
    entity = null;
    snapshot = null;
    bed = null;
    cycle.onDismissal();
    setDirty();
    return true;
  }

  void tick() {
    if (cycle.exists()) {
      setDirty();
      if (loaded().isEmpty() && cycle.tickAbsent(mayBeUnloaded())) {
        bringBack();
      }
    }
  }

  /** If not, another mod has removed her, or a crash or an old backup has lost her. */
  private boolean mayBeUnloaded() {
    RemovalReason reason =
        entity == null ? RemovalReason.UNLOADED_TO_CHUNK : entity.getRemovalReason();
    if (reason.shouldDestroy() || reason == RemovalReason.CHANGED_DIMENSION) {
      return false;
    }
    ServerLevel level = server.getLevel(snapshot.place().dimension());
    return level != null && !level.areEntitiesLoaded(ChunkPos.asLong(snapshot.place().pos()));
  }

  private void bringBack() {
    RespawnPoint point = RespawnPoint.find(server, bed());
    AnnaEntity anna = snapshot.restore(point.level(), point.position());
    anna.life().begin(cycle.beginReturn());
    // She is expected here now, whether or not the place of her death is loaded.
    record(anna);
    point.level().addFreshEntity(anna);
  }

  private void record(AnnaEntity anna) {
    snapshot = Snapshot.of(anna);
    cycle.onSeen(anna.life().stamp());
    setDirty();
  }

  @Override
  public CompoundTag save(CompoundTag tag) {
    loaded().ifPresent(this::record);
    tag.putString("Phase", cycle.phase().name());
    tag.putInt("TicksAbsent", cycle.ticksAbsent());
    Optional.ofNullable(cycle.stamp()).ifPresent(stamp -> stamp.save(tag));
    if (snapshot != null) {
      tag.put("Entity", snapshot.data());
      tag.put("Place", Places.save(snapshot.place()));
    }
    bed().ifPresent(head -> tag.put("Bed", Places.save(head)));
    return tag;
  }

  private static AnnaRegister load(MinecraftServer server, CompoundTag tag) {
    var phase = LifeCycle.Phase.valueOf(tag.getString("Phase"));
    var register =
        new AnnaRegister(server, new LifeCycle(phase, Stamp.load(tag), tag.getInt("TicksAbsent")));
    if (register.cycle.exists()) {
      register.snapshot =
          new Snapshot(tag.getCompound("Entity"), Places.load(tag.getCompound("Place")));
    }
    if (tag.contains("Bed")) {
      register.bed = Places.load(tag.getCompound("Bed"));
    }
    return register;
  }
}
