package io.github.Sorcery_Dynasties.aperioculos.command;

import static io.github.Sorcery_Dynasties.aperioculos.command.CommandNodes.entity;
import static io.github.Sorcery_Dynasties.aperioculos.command.CommandNodes.living;
import static io.github.Sorcery_Dynasties.aperioculos.command.CommandNodes.run;
import static net.minecraft.commands.Commands.argument;
import static net.minecraft.commands.Commands.literal;

import com.mojang.brigadier.arguments.DoubleArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import io.github.Sorcery_Dynasties.aperioculos.engine.Wire;
import io.github.Sorcery_Dynasties.aperioculos.game.ObserverMemory;
import io.github.Sorcery_Dynasties.aperioculos.game.Platform;
import io.github.Sorcery_Dynasties.aperioculos.game.SenseIds;
import io.github.Sorcery_Dynasties.aperioculos.server.LevelPerception;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import io.github.Sorcery_Dynasties.aperioculos.sound.SoundType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.commands.arguments.ResourceLocationArgument;
import net.minecraft.commands.arguments.coordinates.Vec3Argument;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** The commands with which data packs and quests read and change what mobs perceive. */
final class DataPackCommands {
  private static final ResourceLocation NOISE = new ResourceLocation(Platform.MOD_ID, "noise");
  private static final double ROUNDING = 1e-6;

  private DataPackCommands() {}

  static LiteralArgumentBuilder<CommandSourceStack> noise() {
    var cause =
        entity("cause")
            .executes(
                run(
                    (chat, context) ->
                        noise(
                            chat,
                            context,
                            id(context),
                            EntityArgument.getEntity(context, "cause"))));
    var id =
        argument("id", ResourceLocationArgument.id())
            .executes(run((chat, context) -> noise(chat, context, id(context), null)));
    var range =
        argument("range", DoubleArgumentType.doubleArg(0, Wire.Codes.MAX_RANGE))
            .executes(run((chat, context) -> noise(chat, context, NOISE, null)));
    return literal("noise")
        .then(argument("pos", Vec3Argument.vec3()).then(range.then(id.then(cause))));
  }

  static LiteralArgumentBuilder<CommandSourceStack> alert() {
    var pos =
        argument("pos", Vec3Argument.vec3())
            .executes(
                run(
                    (chat, context) ->
                        alert(chat, context, gain(context), Vec3Argument.getVec3(context, "pos"))));
    var gain =
        argument("gain", DoubleArgumentType.doubleArg(0, 1))
            .executes(run((chat, context) -> alert(chat, context, gain(context), null)));
    var target = entity("target").executes(run((chat, context) -> alert(chat, context, 1, null)));
    return literal("alert").then(mobs().then(target.then(gain.then(pos))));
  }

  static LiteralArgumentBuilder<CommandSourceStack> forget() {
    var target =
        entity("target")
            .executes(
                run((chat, context) -> forget(chat, context, living(context, "target").getUUID())));
    return literal("forget")
        .then(mobs().executes(run((chat, context) -> forget(chat, context, null))).then(target));
  }

  static LiteralArgumentBuilder<CommandSourceStack> awareness() {
    return literal("awareness")
        .then(mobs().then(entity("target").executes(run(DataPackCommands::awareness))));
  }

  private static int noise(
      Chat chat,
      CommandContext<CommandSourceStack> context,
      ResourceLocation id,
      @Nullable Entity cause) {
    Vec3 position = Vec3Argument.getVec3(context, "pos");
    double range = DoubleArgumentType.getDouble(context, "range");
    perception(chat.source().getLevel())
        .sounds()
        .add(SoundType.noise(id), position, range, cause, null, null);
    chat.say("noise.made", id, range);
    return 1;
  }

  private static int alert(
      Chat chat, CommandContext<CommandSourceStack> context, double gain, @Nullable Vec3 position)
      throws CommandSyntaxException {
    LivingEntity target = living(context, "target");
    Set<Mob> mobs = mobs(context);
    LevelPerception perception = perception(target.level());
    Vec3 place = position == null ? target.position() : position;
    mobs.forEach(
        mob ->
            perception.update(
                backend -> backend.stimulate(mob, target, SenseIds.COMMAND, gain, place)));
    int count = memories(mobs, target).size();
    chat.say("alert.done", count, target);
    return count;
  }

  private static int forget(
      Chat chat, CommandContext<CommandSourceStack> context, @Nullable UUID target)
      throws CommandSyntaxException {
    int count = 0;
    for (Mob mob : mobs(context)) {
      LevelPerception perception = perception(mob.level());
      if (perception.recall(mob).stream()
          .anyMatch(memory -> target == null || memory.target().equals(target))) {
        count++;
      }
      perception.forget(mob, target);
    }
    chat.say("forget.done", count);
    return count;
  }

  private static int awareness(Chat chat, CommandContext<CommandSourceStack> context)
      throws CommandSyntaxException {
    LivingEntity target = living(context, "target");
    List<ObserverMemory> memories = memories(mobs(context), target);
    if (memories.isEmpty()) {
      chat.say("awareness.none", target);
      return 0;
    }
    ObserverMemory highest = memories.get(0);
    double awareness = highest.memory().awareness();
    chat.say("awareness.highest", highest.observer(), target, awareness);
    // Rounded down, so that 100 means all the way.
    return (int) (100 * awareness + ROUNDING);
  }

  /** What these mobs know of the target, the most aware first. */
  private static List<ObserverMemory> memories(Set<Mob> mobs, LivingEntity target) {
    return perception(target.level()).observers(target).stream()
        .filter(known -> mobs.contains(known.observer()))
        .toList();
  }

  private static RequiredArgumentBuilder<CommandSourceStack, ?> mobs() {
    return argument("mobs", EntityArgument.entities());
  }

  /** Other entities are passed over, so that a plain {@code @e} will do. */
  private static Set<Mob> mobs(CommandContext<CommandSourceStack> context)
      throws CommandSyntaxException {
    Questions.requireEngine();
    if (!PerceptionRuntime.get().config().values().awareness().enabled()) {
      throw new CommandFailure("awarenessOff");
    }
    return EntityArgument.getEntities(context, "mobs").stream()
        .filter(Mob.class::isInstance)
        .map(Mob.class::cast)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static ResourceLocation id(CommandContext<CommandSourceStack> context) {
    return ResourceLocationArgument.getId(context, "id");
  }

  private static double gain(CommandContext<CommandSourceStack> context) {
    return DoubleArgumentType.getDouble(context, "gain");
  }

  private static LevelPerception perception(Level level) {
    LevelPerception perception = LevelPerception.of(level);
    if (perception == null) {
      throw new CommandFailure("busy");
    }
    return perception;
  }
}
