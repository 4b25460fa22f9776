package net.minecraft.server.level;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import com.mojang.authlib.GameProfile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.particles.ParticleOptions;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.game.ServerboundClientInformationPacket;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.player.PlayerEvent;

public class ServerPlayer extends Player {
  /** Null unless a test connects a client. */
  @Srg("f_8906_")
  public ServerGamePacketListenerImpl connection;

  private final List<Particle> particles = new ArrayList<>();
  private final List<Component> actionBar = new ArrayList<>();
  private final List<Component> systemMessages = new ArrayList<>();
  private String language = "en_us";
  private GameType mode = GameType.SURVIVAL;

  public ServerPlayer(MinecraftServer server, ServerLevel level, GameProfile profile) {
    super(level, profile);
  }

  @Srg("m_284548_")
  public ServerLevel serverLevel() {
    return (ServerLevel) level();
  }

  /** A respawned player has the default again, as its client does not repeat its options. */
  public String getLanguage() {
    return language;
  }

  @Srg("m_9156_")
  public void updateOptions(ServerboundClientInformationPacket options) {
    language = options.language();
  }

  @HostOnly
  public void setLanguage(String code) {
    updateOptions(new ServerboundClientInformationPacket(code));
  }

  @Override
  protected int getPermissionLevel() {
    return getServer().getPlayerList().operators.contains(getGameProfile().getName()) ? 4 : 0;
  }

  @Srg("m_213846_")
  public void sendSystemMessage(Component message) {
    systemMessages.add(message);
  }

  /** What its client has been sent for the chat; clear it at will. */
  @HostOnly
  public List<Component> systemMessages() {
    return systemMessages;
  }

  /** The particles that its client has been sent; clear it at will. */
  @HostOnly
  public List<Particle> particles() {
    return particles;
  }

  @HostOnly
  public record Particle(ParticleOptions type, Vec3 position) {}

  @Override
  public void displayClientMessage(Component message, boolean onActionBar) {
    (onActionBar ? actionBar : systemMessages).add(message);
  }

  /** What its client has been sent for the action bar; clear it at will. */
  @HostOnly
  public List<Component> actionBar() {
    return actionBar;
  }

  @Srg("m_143403_")
  public boolean setGameMode(GameType mode) {
    boolean changed = this.mode != mode;
    this.mode = mode;
    return changed;
  }

  @Override
  public boolean isSpectator() {
    return mode == GameType.SPECTATOR;
  }

  @Override
  public boolean isCreative() {
    return mode == GameType.CREATIVE;
  }

  /** A player lives in {@link #doTick}, after the levels, and not in its level's tick. */
  @Override
  public void tick() {}

  @Srg("m_9240_")
  public void doTick() {
    if (!isRemoved()) {
      super.tick();
    }
  }

  @Srg("m_9015_")
  public void restoreFrom(ServerPlayer old, boolean fromTheEnd) {
    mode = old.mode;
    connection = old.connection;
    MinecraftForge.EVENT_BUS.post(new PlayerEvent.Clone(this, old, !fromTheEnd));
  }

  /** The same object moves, and its capabilities are invalidated and revived on the way. */
  @HostOnly
  @Override
  public Entity changeDimension(ServerLevel destination) {
    var origin = level().dimension();
    remove(RemovalReason.CHANGED_DIMENSION);
    revive();
    setLevel(destination);
    destination.addFreshEntity(this);
    MinecraftForge.EVENT_BUS.post(
        new PlayerEvent.PlayerChangedDimensionEvent(this, origin, destination.dimension()));
    return this;
  }

  private final Set<ServerBossEvent> bossBars = new HashSet<>();

  @HostOnly
  public Set<ServerBossEvent> bossBars() {
    return bossBars;
  }

  @Srg("m_8961_")
  public BlockPos getRespawnPosition() {
    throw new UnsupportedOperationException("The host has no beds");
  }

  @Srg("m_8963_")
  public ResourceKey<Level> getRespawnDimension() {
    throw new UnsupportedOperationException("The host has no beds");
  }
}
