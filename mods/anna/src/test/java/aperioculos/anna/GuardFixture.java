package aperioculos.anna;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.ChatFormatting;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.Attributes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A stone floor at noon, with a villager on guard in the middle who faces +Z. */
abstract class GuardFixture {
  static final int SCAN = 10;

  TestServer server;
  Scene scene;
  Mob anna;

  @BeforeEach
  void boot() {
    server = TestServer.boot();
    scene = server.overworld();
    scene.fill(-24, 0, -24, 24, 0, 24, "stone");
    anna = guard("villager", 0, 0);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  Mob guard(String type, double x, double z) {
    Mob guard = mob(type, x, z);
    guard.addTag("anna");
    server.tick(SCAN + 2);
    return guard;
  }

  Mob mob(String type, double x, double z) {
    return sturdy(scene.mob(type, x + 0.5, 1, z + 0.5));
  }

  ServerPlayer player(double x, double z) {
    return sturdy(scene.player(x + 0.5, 1, z + 0.5));
  }

  static <T extends LivingEntity> T bad(T entity) {
    entity.addTag("bad");
    return entity;
  }

  private static <T extends LivingEntity> T sturdy(T entity) {
    entity.getAttribute(Attributes.MAX_HEALTH).setBaseValue(1000);
    entity.setHealth(1000);
    return entity;
  }

  static void put(Entity entity, double x, double z) {
    entity.setPos(x + 0.5, 1, z + 0.5);
  }

  double distanceTo(Entity entity) {
    return anna.position().distanceTo(entity.position());
  }

  /** Whether the entity loses health within so many ticks. */
  boolean isHurtWithin(int ticks, LivingEntity entity) {
    float before = entity.getHealth();
    server.tick(ticks);
    return entity.getHealth() < before;
  }

  /** The colour of the mark on the player's action bar, or null if there is none. */
  static ChatFormatting actionBarColour(ServerPlayer player) {
    List<Component> sent = player.actionBar();
    if (sent.isEmpty() || !sent.get(sent.size() - 1).getString().equals("∆")) {
      return null;
    }
    int rgb = sent.get(sent.size() - 1).getStyle().getColor().getValue();
    return Stream.of(ChatFormatting.values())
        .filter(colour -> Integer.valueOf(rgb).equals(colour.getColor()))
        .findAny()
        .orElseThrow();
  }
}
