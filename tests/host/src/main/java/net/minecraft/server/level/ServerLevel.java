package net.minecraft.server.level;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import aperioculos.host.world.EntityIndex;
import aperioculos.host.world.LevelStore;
import aperioculos.host.world.Lighting;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.ai.village.poi.PoiManager;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.entity.LevelCallback;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.storage.DimensionDataStorage;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.VanillaGameEvent;
import net.minecraftforge.event.entity.EntityLeaveLevelEvent;

public class ServerLevel extends Level {
  private final MinecraftServer server;
  private final DimensionDataStorage dataStorage = new DimensionDataStorage();
  private final ServerChunkCache chunks;
  private final Lighting lighting;
  private final EntityIndex entities;
  private final List<ServerPlayer> players = new ArrayList<>();

  @HostOnly
  public ServerLevel(MinecraftServer server, ResourceKey<Level> dimension, LevelStore store) {
    super(dimension, false);
    this.server = server;
    chunks = new ServerChunkCache(this, store);
    lighting = new Lighting(this);
    entities = new EntityIndex(chunks, new EntityCallbacks());
  }

  @Override
  public MinecraftServer getServer() {
    return server;
  }

  @Srg("m_7726_")
  @Override
  public ServerChunkCache getChunkSource() {
    return chunks;
  }

  @HostOnly
  @Override
  public Lighting lighting() {
    return lighting;
  }

  @HostOnly
  public EntityIndex entities() {
    return entities;
  }

  @Srg("m_8615_")
  public void setDayTime(long time) {
    dayTime = time;
  }

  @Override
  public List<ServerPlayer> players() {
    return players;
  }

  @Srg("m_8624_")
  public <T extends ParticleOptions> boolean sendParticles(
      ServerPlayer to,
      T type,
      boolean far,
      double x,
      double y,
      double z,
      int count,
      double spreadX,
      double spreadY,
      double spreadZ,
      double speed) {
    var position = new Vec3(x, y, z);
    return to.level() == this
        && to.blockPosition().getCenter().distanceTo(position) < (far ? 512 : 32)
        && to.particles().add(new ServerPlayer.Particle(type, position));
  }

  @Srg("m_8583_")
  public Iterable<Entity> getAllEntities() {
    return entities.tracked();
  }

  @Override
  public Entity getEntity(int id) {
    return entities.byId(id);
  }

  @Srg("m_8791_")
  public Entity getEntity(UUID uuid) {
    return entities.byUuid(uuid);
  }

  @HostOnly
  @Override
  public List<Entity> getEntities(Entity except, AABB box, Predicate<? super Entity> filter) {
    List<Entity> found = new ArrayList<>();
    entities.forEachIn(
        box,
        entity -> {
          if (entity != except && filter.test(entity)) {
            found.add(entity);
          }
        });
    return found;
  }

  @Srg("m_7967_")
  public boolean addFreshEntity(Entity entity) {
    return entities.add(entity);
  }

  @Srg("m_143340_")
  public boolean isPositionEntityTicking(BlockPos pos) {
    return ChunkLevel.isEntityTicking(chunks.ticketLevel(new ChunkPos(pos).toLong()));
  }

  @Override
  public void gameEvent(GameEvent event, Vec3 position, GameEvent.Context context) {
    MinecraftForge.EVENT_BUS.post(new VanillaGameEvent(this, event, position, context));
  }

  @Srg("m_8793_")
  public void tick(BooleanSupplier hasTime) {
    updateSkyBrightness();
    gameTime++;
    chunks.unloadUnticketed();
    entities.forEachTicking(
        entity -> {
          if (!entity.isPassenger()) {
            tickNonPassenger(entity);
          }
        });
  }

  /** No block of the host has a random tick, so this only fetches the sections as the game does. */
  @Srg("m_8714_")
  public void tickChunk(LevelChunk chunk, int randomTicks) {
    if (randomTicks > 0) {
      chunk.getSections();
    }
  }

  /** Riders tick inside their vehicle's turn, and never come through here themselves. */
  @Srg("m_8647_")
  public void tickNonPassenger(Entity entity) {
    entity.tickCount++;
    entity.tick();
    tickRiders(entity);
  }

  private void tickRiders(Entity vehicle) {
    List<Entity> riders = vehicle.getPassengers();
    for (int i = 0; i < riders.size(); i++) {
      tickPassenger(vehicle, riders.get(i));
    }
  }

  @Srg("m_8662_")
  private void tickPassenger(Entity vehicle, Entity rider) {
    if (rider.getVehicle() == vehicle && entities.isTicking(rider)) {
      rider.tickCount++;
      rider.rideTick();
      tickRiders(rider);
    }
  }

  final class EntityCallbacks implements LevelCallback<Entity> {
    @Srg("m_141985_")
    @Override
    public void onTrackingStart(Entity entity) {
      if (entity instanceof ServerPlayer player) {
        players.add(player);
      }
    }

    @Srg("m_141981_")
    @Override
    public void onTrackingEnd(Entity entity) {
      if (entity instanceof ServerPlayer) {
        players.remove(entity);
      }
      entity.onRemovedFromWorld();
      MinecraftForge.EVENT_BUS.post(new EntityLeaveLevelEvent(entity, ServerLevel.this));
    }
  }

  @Srg("m_8895_")
  public DimensionDataStorage getDataStorage() {
    return dataStorage;
  }

  @Srg("m_8904_")
  public PoiManager getPoiManager() {
    throw new UnsupportedOperationException("The host has no points of interest");
  }

  @Srg("m_143319_")
  public boolean areEntitiesLoaded(long chunk) {
    throw new UnsupportedOperationException("The host has no separate loading of entities");
  }
}
