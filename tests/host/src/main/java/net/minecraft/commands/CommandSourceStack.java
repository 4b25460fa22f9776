package net.minecraft.commands;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.minecraft.ChatFormatting;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.phys.Vec3;

public class CommandSourceStack {
  private final MinecraftServer server;
  private final ServerPlayer player;
  private final int permission;
  private final Consumer<Component> output;

  /** {@code player} is null for the console. */
  @HostOnly
  public CommandSourceStack(
      MinecraftServer server, ServerPlayer player, int permission, Consumer<Component> output) {
    this.server = server;
    this.player = player;
    this.permission = permission;
    this.output = output;
  }

  @Srg("m_81377_")
  public MinecraftServer getServer() {
    return server;
  }

  @Srg("m_81372_")
  public ServerLevel getLevel() {
    return player == null ? server.overworld() : (ServerLevel) player.level();
  }

  @Srg("m_230896_")
  public ServerPlayer getPlayer() {
    return player;
  }

  @Srg("m_6761_")
  public boolean hasPermission(int level) {
    return permission >= level;
  }

  @Srg("m_288197_")
  public void sendSuccess(Supplier<Component> message, boolean tellOperators) {
    output.accept(message.get());
  }

  @Srg("m_81352_")
  public void sendFailure(Component message) {
    output.accept(Component.literal(message.getString()).withStyle(ChatFormatting.RED));
  }

  @Srg("m_81375_")
  public ServerPlayer getPlayerOrException() throws CommandSyntaxException {
    if (getPlayer() == null) {
      throw new CommandSyntaxException("A player is required");
    }
    return getPlayer();
  }

  @Srg("m_81371_")
  public Vec3 getPosition() {
    return getPlayer() == null
        ? Vec3.atBottomCenterOf(getLevel().getSharedSpawnPos())
        : getPlayer().position();
  }
}
