package io.github.Sorcery_Dynasties.aperioculos.command;

import static io.github.Sorcery_Dynasties.aperioculos.command.CommandNodes.entity;
import static io.github.Sorcery_Dynasties.aperioculos.command.CommandNodes.living;
import static io.github.Sorcery_Dynasties.aperioculos.command.CommandNodes.run;
import static net.minecraft.commands.Commands.literal;

import com.google.gson.JsonObject;
import com.mojang.brigadier.arguments.DoubleArgumentType;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.OverrideAudit;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.server.ServerPerception;
import io.github.Sorcery_Dynasties.aperioculos.settings.ActiveConfig;
import io.github.Sorcery_Dynasties.aperioculos.settings.ConfigFile;
import net.minecraft.ChatFormatting;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/** {@code /aperioculos}, for operators. It takes only the game's own kinds of argument. */
public final class PerceptionCommand {
  private static final int DEFAULT_SHOW_SECONDS = 30;
  private static final int MAX_SHOW_SECONDS = 600;
  private static final int MAX_WARNINGS = 10;

  private final ParticleViews particleViews = new ParticleViews();

  public void tick(MinecraftServer server) {
    particleViews.tick(server);
  }

  public void serverStopped() {
    particleViews.stopAll();
  }

  public LiteralArgumentBuilder<CommandSourceStack> tree() {
    var explain =
        entity("observer")
            .executes(run(PerceptionCommand::explainObserver))
            .then(entity("target").executes(run(PerceptionCommand::explainPair)));
    var seconds =
        Commands.argument("seconds", IntegerArgumentType.integer(1, MAX_SHOW_SECONDS))
            .executes(
                run(
                    (chat, context) ->
                        show(
                            chat,
                            mob(context),
                            IntegerArgumentType.getInteger(context, "seconds"))));
    var show =
        entity("mob")
            .executes(run((chat, context) -> show(chat, mob(context), DEFAULT_SHOW_SECONDS)))
            .then(seconds);
    var value =
        Commands.argument("value", DoubleArgumentType.doubleArg(0, Platform.MAX_HEARING_MULTIPLIER))
            .executes(
                run(
                    (chat, context) ->
                        setHearing(chat, context, DoubleArgumentType.getDouble(context, "value"))));
    var hearing =
        entity("entity")
            .executes(run(PerceptionCommand::hearing))
            .then(
                literal("reset")
                    .executes(run((chat, context) -> setHearing(chat, context, Double.NaN))))
            .then(value);
    return literal(Platform.MOD_ID)
        .requires(PerceptionCommand::mayUse)
        .then(literal("explain").then(explain))
        .then(literal("show").then(literal("off").executes(run(this::hide))).then(show))
        .then(DataPackCommands.noise())
        .then(DataPackCommands.alert())
        .then(DataPackCommands.forget())
        .then(DataPackCommands.awareness())
        .then(literal("stats").executes(run(PerceptionCommand::stats)))
        .then(literal("blocks").executes(run((chat, context) -> new SavedFiles(chat).saveBlocks())))
        .then(literal("reload").executes(run(PerceptionCommand::reload)))
        .then(literal("hearing").then(hearing))
        .then(literal("capture").then(entity("mob").executes(run(PerceptionCommand::capture))));
  }

  /** A function is parsed with no server. When it runs, mobs must have been perceiving for long. */
  private static boolean mayUse(CommandSourceStack source) {
    if (source.getServer() == null) {
      PerceptionRuntime.get().noteUseByFunction();
    }
    return source.hasPermission(Commands.LEVEL_GAMEMASTERS);
  }

  private static int explainObserver(Chat chat, CommandContext<CommandSourceStack> context)
      throws CommandSyntaxException {
    chat.about(living(context, "observer")).explain().print(chat);
    return 1;
  }

  private static int explainPair(Chat chat, CommandContext<CommandSourceStack> context)
      throws CommandSyntaxException {
    LivingEntity observer = living(context, "observer");
    LivingEntity target = living(context, "target");
    requireTogether(observer, target);
    Answer answer = chat.about(observer).explain(target);
    answer.print(chat);
    return answer.visible() ? 1 : 0;
  }

  private int show(Chat chat, Mob mob, int seconds) {
    // Asked first, so that it refuses now if no frame could be drawn.
    Answer legend = chat.about(mob).legend();
    requireTogether(mob, viewer(chat));
    particleViews.start(viewer(chat), mob, 20 * seconds);
    chat.say("show.started", mob, seconds);
    legend.print(chat);
    return 1;
  }

  private int hide(Chat chat, CommandContext<CommandSourceStack> context) {
    particleViews.stop(viewer(chat));
    chat.say("show.stopped");
    return 1;
  }

  private static int capture(Chat chat, CommandContext<CommandSourceStack> context)
      throws CommandSyntaxException {
    return new SavedFiles(chat).saveCapture(chat.about(mob(context)).capture().capture());
  }

  private static int stats(Chat chat, CommandContext<CommandSourceStack> context) {
    ServerPerception server = server();
    String whyReduced = PerceptionRuntime.get().config().whyReduced();
    chat.line(
        whyReduced == null ? ChatFormatting.GREEN : ChatFormatting.YELLOW,
        chat.messages().text(whyReduced == null ? "stats.engine" : "stats.reduced", whyReduced));
    if (!server.demand().isAwake()) {
      chat.say("stats.asleep");
    }
    chat.say("stats.time", server.timer().meanMillis(), server.timer().longestMillis());
    OverrideAudit.Status override = server.overrideAudit().status();
    if (override.on()) {
      chat.say("stats.override", override.answered(), override.audited());
    } else {
      chat.say(
          override.whyStoodDown() == null ? "stats.overrideOff" : "stats.overrideStoodDown",
          override.whyStoodDown());
    }
    for (LevelPerception level : server.levels()) {
      JsonObject stats = level.stats();
      if (stats != null && stats.has("rays")) {
        long dropped = stats.get("soundsDropped").getAsLong() + level.sounds().dropped();
        stats.addProperty("soundsDropped", dropped);
        double kibibytes = Math.ceil(stats.get("mirrorBytes").getAsDouble() / 1024);
        chat.line(
            ChatFormatting.GRAY,
            chat.messages()
                .fill("stats.level", stats, level.level().dimension().location(), kibibytes));
      }
    }
    return 1;
  }

  private static int reload(Chat chat, CommandContext<CommandSourceStack> context) {
    ActiveConfig.Outcome outcome = server().reload();
    if (outcome.error() != null) {
      throw new CommandFailure("config", outcome.error());
    }
    outcome.warnings().stream()
        .limit(MAX_WARNINGS)
        .forEach(warning -> chat.line(ChatFormatting.YELLOW, warning));
    chat.say(
        outcome.warnings().isEmpty() ? "reload.done" : "reload.warned",
        ConfigFile.NAME,
        outcome.warnings().size());
    return 1;
  }

  private static int setHearing(
      Chat chat, CommandContext<CommandSourceStack> context, double multiplier)
      throws CommandSyntaxException {
    PerceptionRuntime.get()
        .platform()
        .setOwnHearingMultiplier(living(context, "entity"), multiplier);
    return hearing(chat, context);
  }

  private static int hearing(Chat chat, CommandContext<CommandSourceStack> context)
      throws CommandSyntaxException {
    LivingEntity entity = living(context, "entity");
    if (entity.isRemoved()) {
      throw new CommandFailure("notLiving", entity);
    }
    PerceptionRuntime runtime = PerceptionRuntime.get();
    double own = runtime.platform().ownHearingMultiplier(entity);
    double multiplier =
        Double.isNaN(own) ? runtime.config().values().hearing().defaultHearingMultiplier() : own;
    chat.say(Double.isNaN(own) ? "hearing.unset" : "hearing.own", entity, multiplier);
    if (runtime.config().whyReduced() == null) {
      chat.about(entity).hearing().print(chat);
    }
    return (int) Math.round(100 * multiplier);
  }

  private static ServerPerception server() {
    ServerPerception server = PerceptionRuntime.get().server();
    if (server == null) {
      throw new CommandFailure("busy");
    }
    return server;
  }

  private static ServerPlayer viewer(Chat chat) {
    if (chat.source().getPlayer() == null) {
      throw new CommandFailure("noViewer");
    }
    return chat.source().getPlayer();
  }

  private static void requireTogether(Entity one, Entity other) {
    if (one.level() != other.level()) {
      throw new CommandFailure("apart", one, other);
    }
  }

  private static Mob mob(CommandContext<CommandSourceStack> context) throws CommandSyntaxException {
    Entity entity = EntityArgument.getEntity(context, "mob");
    if (entity instanceof Mob mob && mob.isAlive()) {
      return mob;
    }
    throw new CommandFailure("notMob", entity);
  }
}
