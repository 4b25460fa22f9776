package aperioculos.gametest.world;

import aperioculos.gametest.Client;
import com.mojang.authlib.GameProfile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.UUIDUtil;
import net.minecraft.network.protocol.game.ClientboundBossEventPacket;
import net.minecraft.network.protocol.game.ClientboundKeepAlivePacket;
import net.minecraft.network.protocol.game.ClientboundPlayerPositionPacket;
import net.minecraft.network.protocol.game.ServerboundAcceptTeleportationPacket;
import net.minecraft.network.protocol.game.ServerboundInteractPacket;
import net.minecraft.network.protocol.game.ServerboundKeepAlivePacket;
import net.minecraft.network.protocol.game.ServerboundMovePlayerPacket;
import net.minecraft.network.protocol.game.ServerboundPlayerActionPacket;
import net.minecraft.network.protocol.game.ServerboundPlayerCommandPacket;
import net.minecraft.network.protocol.game.ServerboundPlayerCommandPacket.Action;
import net.minecraft.network.protocol.game.ServerboundUseItemOnPacket;
import net.minecraft.network.protocol.game.ServerboundUseItemPacket;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;

/**
 * A survival player who acts only through the packets that a client sends, so that his steps,
 * stance and armour sound as in play. Blows neither hurt nor push him.
 */
public final class ScriptedPlayer {
  /** With the game's speeds on level ground, in blocks a tick. */
  public enum Gait {
    CREEP(0.0648),
    WALK(0.2159),
    SPRINT(0.2806);

    private final double speed;

    Gait(double speed) {
      this.speed = speed;
    }
  }

  private static final double REACH_BLOCKS = 3;
  private static final double FRICTION = 0.546;
  private static final double GRAVITY = 0.08;
  private static final double AIR_DRAG = 0.98;
  private static final double JUMP_SPEED = 0.42;
  private static final double CLIMB_SPEED = 0.1176;
  private static final double SWIM_SPEED = 0.1;
  private static final double STEP_HEIGHT = 0.6;
  private static final int IDLE_PACKET_TICKS = 20;

  private final Client client;
  private final MeterView meter = new MeterView();
  private final Deque<Vec3> route = new ArrayDeque<>();
  private Gait gait = Gait.WALK;
  private Vec3 velocity = Vec3.ZERO;
  private boolean isOnGround = true;
  private int ticksUntilPacket;

  /** The same name is the same player, also after a restart. */
  public ScriptedPlayer(ServerLevel level, String name) {
    client = new Client(level, new GameProfile(UUIDUtil.createOfflinePlayerUUID(name), name));
    receive();
  }

  public ServerPlayer entity() {
    return client.player();
  }

  public MeterView meter() {
    return meter;
  }

  /** Upright, fed, unhurt and with empty hands. */
  public void startAt(Vec3 place) {
    ServerPlayer player = entity();
    player.teleportTo(player.serverLevel(), place.x, place.y, place.z, 0, 0);
    player.getInventory().clearContent();
    player.getFoodData().setFoodLevel(20);
    player.setLastHurtByMob(null);
    player.clearFire();
    receive();
    velocity = Vec3.ZERO;
    ticksUntilPacket = 0;
    go(Gait.WALK);
  }

  /** With no waypoints he stands still, in that gait's stance. */
  public void go(Gait next, Vec3... waypoints) {
    gait = next;
    route.clear();
    route.addAll(List.of(waypoints));
    command(next == Gait.CREEP ? Action.PRESS_SHIFT_KEY : Action.RELEASE_SHIFT_KEY);
    command(next == Gait.SPRINT ? Action.START_SPRINTING : Action.STOP_SPRINTING);
  }

  public boolean hasArrived() {
    return route.isEmpty();
  }

  public void hold(InteractionHand hand, Item item) {
    entity().setItemInHand(hand, new ItemStack(item, item.getDefaultInstance().getMaxStackSize()));
  }

  public boolean canReach(Entity other) {
    return other.getBoundingBox().distanceToSqr(entity().getEyePosition())
        <= REACH_BLOCKS * REACH_BLOCKS;
  }

  /** Walks straight towards the other until he can reach it. Returns whether he can. */
  public boolean approach(Entity other) {
    boolean isThere = canReach(other);
    go(Gait.WALK, isThere ? new Vec3[0] : new Vec3[] {other.position()});
    return isThere;
  }

  public void attack(Entity victim) {
    entity()
        .connection
        .handleInteract(ServerboundInteractPacket.createAttackPacket(victim, isCrouching()));
  }

  public void interact(Entity other) {
    entity()
        .connection
        .handleInteract(
            ServerboundInteractPacket.createInteractionPacket(
                other, isCrouching(), InteractionHand.MAIN_HAND));
  }

  public void use(BlockPos block) {
    var hit = new BlockHitResult(Vec3.atCenterOf(block), Direction.UP, block, false);
    entity()
        .connection
        .handleUseItemOn(new ServerboundUseItemOnPacket(InteractionHand.MAIN_HAND, hit, 0));
  }

  public void useItem() {
    entity().connection.handleUseItem(new ServerboundUseItemPacket(InteractionHand.MAIN_HAND, 0));
  }

  public void releaseItem() {
    entity()
        .connection
        .handlePlayerAction(
            new ServerboundPlayerActionPacket(
                ServerboundPlayerActionPacket.Action.RELEASE_USE_ITEM,
                BlockPos.ZERO,
                Direction.DOWN));
  }

  public void aim(Missile missile, Vec3 target) {
    Vec3 way = target.subtract(entity().getEyePosition());
    entity()
        .connection
        .handleMovePlayer(
            new ServerboundMovePlayerPacket.Rot(yawOf(way), missile.pitchFor(way), isOnGround));
  }

  /** The server ticks only the connections that came in by its port, so this ticks his. */
  public void tick() {
    entity().connection.tick();
    receive();
    move();
  }

  public void leave() {
    entity().server.getPlayerList().remove(entity());
  }

  private boolean isCrouching() {
    return gait == Gait.CREEP;
  }

  private void command(Action action) {
    entity().connection.handlePlayerCommand(new ServerboundPlayerCommandPacket(entity(), action));
  }

  private void receive() {
    for (Object packet : client.take(Object.class)) {
      if (packet instanceof ClientboundPlayerPositionPacket teleport) {
        entity()
            .connection
            .handleAcceptTeleportPacket(new ServerboundAcceptTeleportationPacket(teleport.getId()));
      } else if (packet instanceof ClientboundKeepAlivePacket ping) {
        entity().connection.handleKeepAlive(new ServerboundKeepAlivePacket(ping.getId()));
      } else if (packet instanceof ClientboundBossEventPacket change) {
        change.dispatch(meter);
      }
    }
  }

  private void move() {
    ServerPlayer player = entity();
    Vec3 heading = heading();
    double speed = player.isInWater() ? Math.min(gait.speed, SWIM_SPEED) : gait.speed;
    velocity = velocity.multiply(FRICTION, 1, FRICTION).add(heading.scale(speed * (1 - FRICTION)));
    Vec3 step = collide(velocity);
    boolean isBlocked = step.horizontalDistance() < velocity.horizontalDistance() / 2;
    isOnGround = velocity.y < 0 && step.y > velocity.y;
    velocity = new Vec3(step.x, nextRise(isBlocked && !route.isEmpty(), step.y), step.z);
    if (--ticksUntilPacket <= 0 || step.lengthSqr() > 4e-8) {
      ticksUntilPacket = IDLE_PACKET_TICKS;
      Vec3 to = player.position().add(step);
      float yaw = route.isEmpty() ? player.getYRot() : yawOf(heading);
      player.connection.handleMovePlayer(
          new ServerboundMovePlayerPacket.PosRot(
              to.x, to.y, to.z, yaw, player.getXRot(), isOnGround));
    }
  }

  private Vec3 heading() {
    while (!route.isEmpty()) {
      Vec3 way = route.peek().subtract(entity().position()).multiply(1, 0, 1);
      if (way.length() > gait.speed) {
        return way.normalize();
      }
      route.remove();
    }
    return Vec3.ZERO;
  }

  private double nextRise(boolean isBlocked, double rise) {
    if (isBlocked && entity().onClimbable()) {
      return CLIMB_SPEED;
    }
    if (isBlocked && (isOnGround || entity().isInWater())) {
      return JUMP_SPEED;
    }
    if (entity().isUnderWater()) {
      return SWIM_SPEED;
    }
    return ((isOnGround ? 0 : rise) - GRAVITY) * AIR_DRAG;
  }

  private Vec3 collide(Vec3 wish) {
    AABB box = entity().getBoundingBox();
    Vec3 level = slide(box, wish);
    if (!isOnGround || level.x == wish.x && level.z == wish.z) {
      return level;
    }
    Vec3 up = slide(box, new Vec3(wish.x, STEP_HEIGHT, wish.z));
    return up.horizontalDistance() > level.horizontalDistance()
        ? up.add(slide(box.move(up), new Vec3(0, wish.y - up.y, 0)))
        : level;
  }

  private Vec3 slide(AABB box, Vec3 wish) {
    return Entity.collideBoundingBox(entity(), wish, box, entity().level(), List.of());
  }

  public static float yawOf(Vec3 way) {
    return (float) Math.toDegrees(Math.atan2(-way.x, way.z));
  }
}
