package io.github.Sorcery_Dynasties.aperioculos.command;

import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import net.minecraft.ChatFormatting;
import net.minecraft.commands.Commands;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;

/** Tells whoever can mend a server what is wrong with it, as few read the log. */
public final class OperatorNotices {
  private OperatorNotices() {}

  public static void joined(ServerPlayer player) {
    if (!player.hasPermissions(Commands.LEVEL_GAMEMASTERS)
        && !player.getServer().isSingleplayerOwner(player.getGameProfile())) {
      return;
    }
    ActiveConfig config = PerceptionRuntime.get().config();
    String error = config.fileError();
    if (error != null) {
      tell(player, config.hasGoodFile() ? "notice.lastGoodConfig" : "notice.defaultConfig", error);
    }
    if (config.whyReduced() != null) {
      tell(player, "notice.reduced");
    }
  }

  private static void tell(ServerPlayer player, String key, Object... arguments) {
    String text = Messages.plain(Messages.of(player).text(key, arguments));
    player.sendSystemMessage(Component.literal(text).withStyle(ChatFormatting.YELLOW));
  }
}
