package aperioculos.gametest;

import com.mojang.logging.LogUtils;
import io.github.Sorcery_Dynasties.aperioculos.server.OverrideAudit;
import io.github.Sorcery_Dynasties.aperioculos.server.PerceptionRuntime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;

/** The engine's answers to {@code hasLineOfSight} against the game's own ray. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class LineOfSightTests {
  private static final int TICKS = 200;
  private static final int QUESTIONS_PER_TICK = 800;
  private static final int CHANGES_PER_TICK = 8;

  /** How far lines reach beyond the arena, into whatever terrain is there. */
  private static final int MARGIN = 14;

  private static final List<Block> AWKWARD =
      List.of(
          Blocks.BAMBOO,
          Blocks.POINTED_DRIPSTONE,
          Blocks.SCAFFOLDING,
          Blocks.POWDER_SNOW,
          Blocks.SHULKER_BOX,
          Blocks.OAK_FENCE,
          Blocks.OAK_STAIRS,
          Blocks.GLASS_PANE);

  private final Random random = new Random(1);
  private final Arena arena;
  private final List<LivingEntity> observers = new ArrayList<>();
  private final Mob target;
  private final long answeredBefore =
      PerceptionRuntime.get().server().overrideAudit().status().answered();
  private int clear;
  private int ticksWithMovingPistons;

  private LineOfSightTests(Arena arena) {
    this.arena = arena;
    target = EntityType.CHICKEN.create(arena.level);
    for (var type :
        List.of(EntityType.HUSK, EntityType.ENDERMAN, EntityType.FOX, EntityType.STRIDER)) {
      observers.add(type.create(arena.level));
    }
    Player booted = arena.test.makeMockSurvivalPlayer();
    booted.setItemSlot(EquipmentSlot.FEET, new ItemStack(Items.LEATHER_BOOTS));
    Player descending = arena.test.makeMockSurvivalPlayer();
    descending.setShiftKeyDown(true);
    observers.addAll(List.of(booted, descending));
  }

  @GameTest(template = Arena.TEMPLATE, batch = "lines", timeoutTicks = Arena.TIMEOUT)
  public static void aHundredThousandAnswersEqualTheGames(GameTestHelper test) {
    var lines = new LineOfSightTests(Arena.open(test, Arena.DEFAULTS));
    lines
        .arena
        .whenReady()
        .thenExecute(lines::build)
        .thenExecuteFor(TICKS, lines::changeAndAsk)
        .thenExecute(lines::conclude)
        .thenSucceed();
  }

  /** A lava pool for the strider, and a row of pistons that push stone. */
  private void build() {
    arena.fill(1, Arena.GROUND, 1, 7, Arena.GROUND, 7, Blocks.STONE);
    arena.fill(2, Arena.GROUND, 2, 6, Arena.GROUND, 6, Blocks.LAVA);
    for (int x = 0; x < Arena.WIDTH; x += 3) {
      arena.test.setBlock(x, Arena.GROUND + 1, Arena.WIDTH - 2, Blocks.STICKY_PISTON);
      arena.test.setBlock(x, Arena.GROUND + 1, Arena.WIDTH - 3, Blocks.STONE);
    }
  }

  private void changeAndAsk() {
    boolean powered = arena.test.getTick() % 10 < 5;
    for (int x = 0; x < Arena.WIDTH; x += 3) {
      arena.test.setBlock(
          x, Arena.GROUND + 1, Arena.WIDTH - 1, powered ? Blocks.REDSTONE_BLOCK : Blocks.AIR);
    }
    if (arena
        .test
        .getBlockState(new BlockPos(0, Arena.GROUND + 1, Arena.WIDTH - 3))
        .is(Blocks.MOVING_PISTON)) {
      ticksWithMovingPistons++;
    }
    for (int i = 0; i < QUESTIONS_PER_TICK; i++) {
      if (i % (QUESTIONS_PER_TICK / CHANGES_PER_TICK) == 0) {
        changeABlock();
        swingADoor();
      }
      ask();
    }
  }

  private void changeABlock() {
    Block block =
        switch (random.nextInt(8)) {
          case 0 -> pick(AWKWARD);
          case 1, 2 -> BuiltInRegistries.BLOCK.byId(random.nextInt(BuiltInRegistries.BLOCK.size()));
          default -> Blocks.AIR;
        };
    BlockState state = pick(block.getStateDefinition().getPossibleStates());
    var pos =
        new BlockPos(
            random.nextInt(Arena.WIDTH), Arena.GROUND + random.nextInt(4), random.nextInt(10, 18));
    // Water would wash the scene away.
    if (state.getFluidState().isEmpty()) {
      arena.level.setBlock(
          arena.test.absolutePos(pos), state, Block.UPDATE_CLIENTS | Block.UPDATE_KNOWN_SHAPE);
    }
  }

  private void swingADoor() {
    BlockPos pos = arena.test.absolutePos(new BlockPos(random.nextInt(8, 16), Arena.GROUND, 8));
    BlockState state = arena.level.getBlockState(pos);
    if (state.getBlock() instanceof DoorBlock door) {
      door.setOpen(null, arena.level, state, pos, !door.isOpen(state));
    } else {
      BlockState lower = Blocks.OAK_DOOR.defaultBlockState();
      arena.level.setBlockAndUpdate(pos, lower);
      Blocks.OAK_DOOR.setPlacedBy(arena.level, pos, lower, null, ItemStack.EMPTY);
    }
  }

  private void ask() {
    LivingEntity observer = pick(observers);
    boolean roams = random.nextInt(3) == 0;
    observer.setPos(somewhere(roams));
    target.setPos(somewhere(roams));
    boolean expected = isClear(observer, observer.getEyePosition(), target.getEyePosition());
    if (observer.hasLineOfSight(target) != expected) {
      arena.test.fail("The game says " + expected + " from " + observer + " to " + target);
    }
    clear += expected ? 1 : 0;
  }

  /** One in four is at a corner of the half-block grid, where rays graze edges. */
  private Vec3 somewhere(boolean roams) {
    int margin = roams ? MARGIN : 0;
    var point =
        new Vec3(
            random.nextDouble(-margin, Arena.WIDTH + margin),
            Arena.GROUND + random.nextDouble(-1, roams ? 12 : 3),
            random.nextDouble(-margin, Arena.WIDTH + margin));
    return arena.test.absoluteVec(
        random.nextInt(4) == 0
            ? point.scale(2).align(EnumSet.allOf(Direction.Axis.class)).scale(0.5)
            : point);
  }

  private void conclude() {
    OverrideAudit.Status status = PerceptionRuntime.get().server().overrideAudit().status();
    long answered = status.answered() - answeredBefore;
    int asked = TICKS * QUESTIONS_PER_TICK;
    LogUtils.getLogger()
        .info(
            "Of about {} lines, {} were clear and the engine answered {}", asked, clear, answered);
    arena.check(status.on() && answered >= 100_000, "100,000 from the engine: " + status);
    arena.check(clear > asked / 10 && clear < asked * 9 / 10, "both answers to be common");
    arena.check(ticksWithMovingPistons > 0, "pistons to move");
  }

  static boolean isClear(Entity observer, Vec3 from, Vec3 to) {
    var ray =
        new ClipContext(from, to, ClipContext.Block.COLLIDER, ClipContext.Fluid.NONE, observer);
    return observer.level().clip(ray).getType() == HitResult.Type.MISS;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
