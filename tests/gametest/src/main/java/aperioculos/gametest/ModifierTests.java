package aperioculos.gametest;

import aperioculos.gametest.world.ScriptedPlayer;
import aperioculos.gametest.world.ScriptedPlayer.Gait;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.MoverType;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/**
 * Each condition as the game has it: unmet, then met. Scans, queries, sounds and a replayed capture
 * must all follow.
 */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class ModifierTests {
  private static final int OBSERVER_Z = 4;
  private static final int TARGET_Z = 10;
  private static final int SCAN = 10;

  /** A test acts after the level has ticked, so its sounds are posted at the next tick's end. */
  private static final int LATE_SOUND_TICKS = 2;

  private static final double SOUND_RANGE = 16;
  private static final String WATCHING =
      "[[profile]]\nentities = ['husk']\nwatches = ['husk', 'villager', 'player']\n";

  private record Case(String condition, Consumer<Mob> meet) {}

  private final Arena arena;
  private final GameTestSequence steps;
  private Mob observer;
  private LivingEntity target;
  private Vec3 pace = Vec3.ZERO;
  private Mob paced;
  private int sightings;

  private ModifierTests(GameTestHelper test) {
    arena = Arena.open(test, Arena.DEFAULTS);
    steps = arena.whenReady();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "modifier targets", timeoutTicks = Arena.TIMEOUT)
  public static void conditionsOnTheTargetAreRead(GameTestHelper test) {
    var tests = new ModifierTests(test);
    for (Case each : tests.entityCases()) {
      tests.modify(
          "target = { " + each.condition + " }", () -> each.meet.accept((Mob) tests.target));
    }
    tests.finish();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "modifier observers", timeoutTicks = Arena.TIMEOUT)
  public static void conditionsOnTheObserverAreRead(GameTestHelper test) {
    var tests = new ModifierTests(test);
    for (Case each : tests.entityCases()) {
      tests.modify("observer = { " + each.condition + " }", () -> each.meet.accept(tests.observer));
    }
    tests.finish();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "modifier world", timeoutTicks = Arena.TIMEOUT)
  public static void conditionsOnTheWorldAndOnTypesAreRead(GameTestHelper test) {
    var tests = new ModifierTests(test);
    tests.modify("world = { weather = ['rain'] }", () -> tests.setWeather(true, false));
    tests.modify("world = { weather = ['thunder'] }", () -> tests.setWeather(true, true));
    tests.modify("world = { moonPhases = [3] }", () -> test.setDayTime(11 * 24_000 + Arena.NOON));
    tests.modify(
        "world = { dimensions = ['the_nether'] }",
        () -> tests.arena.configure(modifier("world = { dimensions = ['overworld'] }")));
    tests.modify(
        "target = { types = ['villager'] }",
        () -> {
          tests.target.discard();
          tests.target = tests.arena.statue(EntityType.VILLAGER, TARGET_Z);
        });
    tests.finish();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "modifier profile", timeoutTicks = Arena.TIMEOUT)
  public static void profilesFollowTheirConditions(GameTestHelper test) {
    var tests = new ModifierTests(test);
    tests.change(
        WATCHING
            + "[[profile]]\nentities = ['*']\nobserver = { scoreboardTags = ['asleep'] }\n"
            + "sight = false\nhearingMultiplier = 2",
        () -> {
          tests.arena.check(!AperiOculosAPI.isBlind(tests.observer), "sight while awake");
          tests.observer.addTag("asleep");
          tests.arena.check(AperiOculosAPI.isBlind(tests.observer), "no sight while asleep");
        });
    tests.finish();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "modifier attributes", timeoutTicks = Arena.TIMEOUT)
  public static void attributesScaleSightAndSounds(GameTestHelper test) {
    var tests = new ModifierTests(test);
    tests.change(
        WATCHING,
        () -> {
          tests.target.getAttribute(ModAttributes.VISIBILITY.get()).setBaseValue(0.1);
          tests.target.getAttribute(ModAttributes.LOUDNESS.get()).setBaseValue(2);
        });
    tests.finish();
  }

  /** The server learns of both only from packets, and keeps no speed for a player. */
  @GameTest(template = Arena.TEMPLATE, batch = "modifier player", timeoutTicks = Arena.TIMEOUT)
  public static void playersSprintAndStandStill(GameTestHelper test) {
    var tests = new ModifierTests(test);
    tests.playAsPlayer();
    tests.finish();
  }

  private void playAsPlayer() {
    var player = new ScriptedPlayer(arena.level, "Runner");
    steps.thenExecute(
        () -> {
          setUp(modifier("target = { moving = true, sprinting = true }"));
          target.discard();
          target = player.entity();
          player.startAt(arena.spot(TARGET_Z).add(-2, 0, 0));
        });
    play(player, Gait.WALK, 0, false);
    play(player, Gait.SPRINT, 6, true);
    play(player, Gait.WALK, -6, false);
    steps.thenExecute(() -> arena.configure(modifier("target = { moving = false }")));
    play(player, Gait.WALK, 0, true);
    play(player, Gait.CREEP, -6, false);
    steps.thenExecute(player::leave);
  }

  /** He heads east by so many blocks, and is judged before he arrives. */
  private void play(ScriptedPlayer player, Gait gait, double east, boolean met) {
    Runnable start = () -> player.go(gait, target.position().add(east, 0, 0));
    steps
        .thenExecute(east == 0 ? () -> player.go(gait) : start)
        .thenExecuteFor(SCAN + 2, player::tick)
        .thenExecute(() -> target.gameEvent(GameEvent.BLOCK_OPEN))
        .thenExecuteAfter(LATE_SOUND_TICKS, () -> expectVerdicts(gait + " by " + east, met));
  }

  private List<Case> entityCases() {
    return List.of(
        new Case(
            "effects = ['luck']", mob -> mob.addEffect(new MobEffectInstance(MobEffects.LUCK, -1))),
        new Case(
            "wears = ['#forge:armors/boots']",
            mob -> mob.setItemSlot(EquipmentSlot.FEET, new ItemStack(Items.LEATHER_BOOTS))),
        new Case(
            "holds = ['*_bucket']",
            mob -> mob.setItemSlot(EquipmentSlot.OFFHAND, new ItemStack(Items.MILK_BUCKET))),
        new Case("standingOn = ['#dirt']", mob -> setBlock(mob, -1, Blocks.PODZOL)),
        new Case(
            "standingOn = ['moss_carpet']",
            mob -> {
              setBlock(mob, 0, Blocks.MOSS_CARPET);
              mob.setPos(mob.position().add(0, 0.5, 0));
              mob.move(MoverType.SELF, new Vec3(0, -1, 0));
            }),
        new Case("scoreboardTags = ['Ghost']", mob -> mob.addTag("Ghost")),
        new Case("teams = ['red']", this::joinRedTeam),
        new Case("baby = true", mob -> mob.setBaby(true)),
        new Case("sprinting = true", mob -> mob.setSprinting(true)),
        new Case("crouching = true", mob -> mob.setPose(Pose.CROUCHING)),
        new Case("prone = true", mob -> mob.setPose(Pose.SWIMMING)),
        new Case("moving = true", mob -> paced = mob),
        new Case("inWater = true", this::flood),
        new Case("outdoors = false", mob -> setBlock(mob, 3, Blocks.STONE)),
        new Case(
            "burning = true",
            mob -> {
              mob.setInvulnerable(true);
              mob.setSecondsOnFire(100_000);
            }));
  }

  private static String modifier(String condition) {
    return WATCHING + "[[modifier]]\nsightRange = 0.1\nsoundRange = 2\n" + condition;
  }

  private void modify(String condition, Runnable meet) {
    change(modifier(condition), meet);
  }

  /** After {@code meet}, the target must be out of sight and twice as loud. */
  private void change(String config, Runnable meet) {
    steps.thenExecute(() -> setUp(config));
    expectAfterScans(config, false);
    steps.thenExecute(meet);
    expectAfterScans(config, true);
  }

  private void expectAfterScans(String config, boolean met) {
    steps
        .thenWaitUntil(() -> arena.check(isLit(config, met), "the light to follow"))
        .thenExecuteFor(SCAN, this::pace)
        .thenExecute(() -> sightings = sightings())
        .thenExecuteFor(SCAN, this::pace)
        .thenExecute(() -> target.gameEvent(GameEvent.BLOCK_OPEN))
        .thenExecuteAfter(
            LATE_SOUND_TICKS,
            () -> {
              arena.check(sightings() == sightings == met, "scans to follow " + config);
              expectVerdicts(config, met);
            });
  }

  private boolean isLit(String config, boolean met) {
    boolean open =
        arena.level.canSeeSky(observer.blockPosition().above())
            && arena.level.canSeeSky(target.blockPosition().above());
    return open != (met && config.contains("outdoors"));
  }

  private void expectVerdicts(String what, boolean met) {
    List<VibrationPerceivedEvent> heard =
        arena.posted(
            VibrationPerceivedEvent.class,
            event ->
                event.getListener() == observer && event.getGameEvent() == GameEvent.BLOCK_OPEN);
    arena.check(!heard.isEmpty(), "a sound for " + what);
    double range = heard.get(heard.size() - 1).getEffectiveRange();
    arena.check(
        range == SOUND_RANGE * (met ? 2 : 1), "another range than " + range + " for " + what);
    arena.check(AperiOculosAPI.canSee(observer, target) != met, "canSee to follow " + what);
    String capture = Replays.ofCapture(arena, observer);
    arena.check(capture.contains("\"spotted\"") && capture.contains("\"heard\""), "verdicts");
  }

  private void setUp(String config) {
    arena.clear();
    paced = null;
    setWeather(false, false);
    arena.test.setDayTime(Arena.NOON);
    int last = Arena.WIDTH - 1;
    arena.fill(0, Arena.GROUND, 0, last, Arena.GROUND + 3, last, Blocks.AIR);
    arena.fill(0, Arena.GROUND - 1, 0, last, Arena.GROUND - 1, last, Blocks.STONE);
    arena.configure(config);
    observer = arena.statue(EntityType.HUSK, OBSERVER_Z);
    target = arena.statue(EntityType.HUSK, TARGET_Z);
  }

  private void finish() {
    steps.thenExecute(() -> setUp(Arena.DEFAULTS)).thenSucceed();
  }

  private int sightings() {
    return arena
        .posted(
            TargetSpottedEvent.class,
            event -> event.getObserver() == observer && event.getTarget() == target)
        .size();
  }

  private void pace() {
    if (paced != null) {
      pace = new Vec3(pace.x > 0 ? -0.05 : 0.05, 0, 0);
      paced.setPos(paced.position().add(pace));
    }
  }

  private void setWeather(boolean rain, boolean thunder) {
    arena.level.setWeatherParameters(0, Arena.TIMEOUT, rain, thunder);
    arena.level.setRainLevel(rain ? 1 : 0);
    arena.level.setThunderLevel(thunder ? 1 : 0);
  }

  private void setBlock(Mob mob, int above, Block block) {
    arena.level.setBlockAndUpdate(mob.blockPosition().above(above), block.defaultBlockState());
  }

  /** In a basin, so that the water does not reach the other. */
  private void flood(Mob mob) {
    for (BlockPos pos : BlockPos.betweenClosed(-1, 0, -1, 1, 0, 1)) {
      arena.level.setBlockAndUpdate(
          mob.blockPosition().offset(pos), Blocks.GLASS.defaultBlockState());
    }
    setBlock(mob, 0, Blocks.WATER);
  }

  private void joinRedTeam(Mob mob) {
    var scoreboard = arena.level.getScoreboard();
    var team = scoreboard.getPlayerTeam("red");
    scoreboard.addPlayerToTeam(
        mob.getScoreboardName(), team == null ? scoreboard.addPlayerTeam("red") : team);
  }
}
