package aperioculos.gametest.belongings;

import aperioculos.gametest.Arena;
import aperioculos.gametest.GameTestMod;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.properties.BedPart;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.ServerChatEvent;
import net.minecraftforge.eventbus.api.EventPriority;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** Whom Anna answers, and what she says of herself. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class ChatTests {
  private ChatTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "annaGreeting", timeoutTicks = Camp.TIMEOUT)
  public static void sheGreetsInSeveralWays(GameTestHelper test) {
    Camp.play(test, camp -> expectSeveral(camp, "Hello, Anna!", ".*Alex.*"));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaHealth", timeoutTicks = Camp.TIMEOUT)
  public static void sheTellsTheTruthAboutHerHealth(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          expectSeveral(
              camp,
              "Anna, how are you?",
              "(I'm fine.*|Not a scratch|Never better): 10 of 10 hearts.");
          camp.then(() -> camp.anna.setHealth(3))
              .ask(
                  "Anna, how are you?",
                  answers -> expectOne(camp, answers, ".*(bad|Not well).*: (1.5|2) of 10 hearts."));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaActivity", timeoutTicks = Camp.TIMEOUT)
  public static void sheTellsTheTruthAboutWhatSheIsDoing(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          String question = "What are you doing, Anna?";
          Mob enemy = EntityType.HUSK.create(camp.level);
          expectSeveral(camp, question, "(?i)(?!.*(fight|enemy|bed|zzz)).*");
          camp.then(
                  () -> {
                    enemy.setNoAi(true);
                    enemy.setPos(
                        camp.anna.position().add(camp.anna.getViewVector(1).multiply(2, 0, 2)));
                    camp.level.addFreshEntity(enemy);
                  })
              .within(200, () -> enemy.getHealth() < enemy.getMaxHealth(), "her to strike")
              .ask(question, answers -> expectOne(camp, answers, "(?i).*fight.*"))
              .then(
                  () -> {
                    enemy.discard();
                    camp.plot.set(3, 0, -3, Blocks.RED_BED.defaultBlockState());
                    camp.plot.set(
                        3,
                        0,
                        -4,
                        Blocks.RED_BED.defaultBlockState().setValue(BedBlock.PART, BedPart.HEAD));
                    test.setDayTime(18_000);
                  })
              .within(2000, camp.anna::isSleeping, "her to go to bed")
              .ask(question, answers -> expectOne(camp, answers, "(?i).*zzz.*"))
              .then(() -> camp.layAtHerFeet(Items.APPLE, 1))
              .soon(() -> camp.expectCounts(Items.APPLE, 0, 1));
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaEarshot", timeoutTicks = Camp.TIMEOUT)
  public static void sheAnswersOnlyLivingPlayersNearbyWhoNameHer(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          Visitor distant = camp.join("Distant", 30);
          Visitor ghost = camp.join("Ghost", 2);
          ghost.player().setGameMode(GameType.SPECTATOR);
          camp.then(
                  () -> {
                    camp.pack(new ItemStack(Items.APPLE));
                    distant.say("Anna give me an apple");
                    ghost.say("Anna give me an apple");
                  })
              .ask(
                  "Hannah, give me an apple",
                  answers -> camp.expect(List.of(), answers, "as answers"))
              .ask(
                  "hi anna",
                  answers -> {
                    expectOne(camp, answers, ".*Alex.*");
                    camp.expect(answers, ghost.takeAnswers(), "for a bystander");
                    camp.expect(List.of(), distant.takeAnswers(), "far away");
                    camp.expectCounts(Items.APPLE, 1, 0);
                  });
        });
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaMuted", timeoutTicks = Camp.TIMEOUT)
  public static void sheDoesNotHearALineThatAnotherModCancels(GameTestHelper test) {
    Consumer<ServerChatEvent> mute = event -> event.setCanceled(true);
    Camp.play(
        test,
        camp ->
            camp.then(
                    () ->
                        MinecraftForge.EVENT_BUS.addListener(
                            EventPriority.LOW, false, ServerChatEvent.class, mute))
                .ask(
                    "hi anna",
                    answers -> {
                      MinecraftForge.EVENT_BUS.unregister(mute);
                      camp.expect(List.of(), answers, "as answers");
                    }));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "annaNonsense", timeoutTicks = Camp.TIMEOUT)
  public static void oddLinesGetAPlainAnswerOrNone(GameTestHelper test) {
    Camp.play(
        test,
        camp -> {
          camp.then(() -> camp.pack(new ItemStack(Items.APPLE, 5)))
              .ask(
                  "Anna flibber jabber",
                  answers -> expectOne(camp, answers, "I don't understand.*"))
              .ask(
                  "Anna give me " + "z".repeat(243),
                  "I know no item called \"" + "z".repeat(40) + "...\".")
              .ask("Anna give me %s %n %1$d", "I know no item called \"s n 1 d\".")
              .ask(
                  "Anna give me {\"text\":\"@a\",\"color\":\"red\"}",
                  "I know no item called \"text a color red\".")
              .ask("Anna give me " + "a ".repeat(120), "Which item do you want?")
              .ask("Anna give me 😀 ((( \\", "Which item do you want?")
              .ask(
                  "Anna give me " + "9".repeat(230) + " apples",
                  answers -> expectOne(camp, answers, "That is too many.*"));
          // The game refuses these from a client, but a mod that relays chat may post them.
          relay(camp, "Anna give me §kzz§r§", List.of("I know no item called \"zz\"."));
          relay(camp, "Anna give me " + "apple ".repeat(100_000), List.of());
          camp.then(() -> camp.expectCounts(Items.APPLE, 5, 0));
        });
  }

  private static void relay(Camp camp, String line, List<String> answers) {
    camp.then(
            () ->
                MinecraftForge.EVENT_BUS.post(
                    new ServerChatEvent(camp.visitor.player(), line, Component.literal(line))))
        .soon(() -> camp.expect(answers, camp.visitor.takeAnswers(), "as answers"));
  }

  private static void expectSeveral(Camp camp, String line, String pattern) {
    Set<String> heard = new HashSet<>();
    for (int i = 0; i < 20; i++) {
      camp.ask(
          line,
          answers -> {
            expectOne(camp, answers, pattern);
            heard.addAll(answers);
          });
    }
    camp.then(() -> camp.check(heard.size() > 1, "several answers, not " + heard));
  }

  private static void expectOne(Camp camp, List<String> answers, String pattern) {
    camp.check(
        answers.size() == 1 && answers.get(0).matches(pattern), pattern + ", not " + answers);
  }
}
