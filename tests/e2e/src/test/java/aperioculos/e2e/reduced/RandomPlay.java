package aperioculos.e2e.reduced;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import io.github.Sorcery_Dynasties.aperioculos.attributes.ModAttributes;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.systems.PerceptionBroadcaster;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.FullChunkStatus;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;

/**
 * A config, a world and its goings-on, all drawn from a seed, and a record of what was perceived.
 */
final class RandomPlay {
  private static final int HALF_WIDTH = 12;
  private static final int ROUNDS = 12;
  private static final List<String> MOBS =
      List.of(
          "zombie",
          "zombie",
          "skeleton",
          "spider",
          "creeper",
          "cow",
          "chicken",
          "iron_golem",
          "warden",
          "strider",
          "bat",
          "ghast",
          "pillager",
          "armor_stand");
  private static final List<String> BLOCKS =
      List.of(
          "stone",
          "stone",
          "air",
          "glass",
          "white_wool",
          "white_carpet",
          "torch",
          "glowstone",
          "soul_sand",
          "water",
          "lava",
          "stone_slab[type=top]",
          "oak_fence",
          "glass_pane",
          "oak_door[open=true]",
          "scaffolding",
          "powder_snow",
          "bamboo",
          "shulker_box");
  private static final List<String> ARMOR =
      List.of("air", "leather_boots", "iron_boots", "golden_boots");
  private static final List<GameEvent> EVENTS =
      List.of(
          GameEvent.STEP,
          GameEvent.SWIM,
          GameEvent.SPLASH,
          GameEvent.HIT_GROUND,
          GameEvent.EAT,
          GameEvent.EXPLODE,
          GameEvent.BLOCK_OPEN,
          GameEvent.SHRIEK);

  private final Random random;
  private final List<LivingEntity> cast = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();
  private Scene scene;

  RandomPlay(long seed) {
    random = new Random(new Random(seed).nextLong());
  }

  /**
   * The lines of each round. Each starts with its kind: canSee, visible, traits, spotted or heard.
   */
  List<List<String>> perform(TestServer server) {
    scene = server.overworld();
    build();
    List<List<String>> rounds = new ArrayList<>();
    List<String> posted = new ArrayList<>();
    server.listen(
        TargetSpottedEvent.class,
        event ->
            posted.add("spotted " + name(event.getObserver()) + " " + name(event.getTarget())));
    server.listen(VibrationPerceivedEvent.class, event -> posted.add(describe(event)));
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < 12; i++) {
        change(cast.get(random.nextInt(cast.size())));
      }
      if (round == ROUNDS - 3) {
        scene.setChunk(0, 0, FullChunkStatus.INACCESSIBLE);
      }
      // A game mode takes effect at the next scan.
      server.tick(3);
      for (int i = 0; i < 6; i++) {
        makeSound(cast.get(random.nextInt(cast.size())));
      }
      server.tick();
      // The order of one tick's events is not promised.
      posted.stream().sorted().forEach(lines::add);
      posted.clear();
      cast.forEach(this::ask);
      rounds.add(List.copyOf(lines));
      lines.clear();
    }
    return rounds;
  }

  /** Written as people write it: with a byte order mark, in any case, without namespaces. */
  String config() {
    return String.join(
        "\r\n",
        Character.toString(0xFEFF) + "[vision]",
        sometimes("viewFieldAngle", "0", "90", "200.5", "360", "999", "'wide'"),
        sometimes("minStealthLightLevel", "2", "9"),
        sometimes("maxStealthLightLevel", "3", "12", "4.5"),
        sometimes(
            "nightVisionEntities",
            "[]",
            "[' Creeper', '#Undead', 7]",
            "['@monster']",
            "['no such']"),
        sometimes("blindEntities", "[]", "'COW'", "['minecraft:s*', '#raiders', ]", "['*golem']"),
        sometimes("glowingSeenThroughWalls", "true"),
        sometimes("defaultRange", "5", "inf", "nan"),
        "[entityOcclusion]",
        sometimes("enabled", "false", "'false'"),
        sometimes("minBlockingVolume", "0", "2.5"),
        sometimes("playersBlockVision", "true"),
        "[hearing]",
        sometimes("defaultHearingMultiplier", "0.5", "3"),
        sometimes("deafEntities", "['zombie']", "['@creature', '#minecraft:skeletons']"),
        sometimes(
            "monitoredGameEvents",
            "[]",
            "['Step', 'eat', 'splash']",
            "['#ignore_vibrations_sneaking']"),
        sometimes(
            "customAttractionRanges",
            "[]",
            "['* = 5', 'STEP=11.5', 'explode = 0']",
            "['step = 1e9', 'eat', 'swim = -1']"),
        sometimes(
            "silentArmorMaterials",
            "[]",
            "[' IRON ', 'craft']",
            "['minecraft:golden_boots']",
            "'wool, gold'",
            "['minecraft:iron', 'othermod:gold', '*leather*']"),
        sometimes("enableVibrationOcclusion", "true", "true"),
        sometimes("vibrationAttractionDurationTicks", "60", "1"),
        "[performance]",
        "visionScanRateTicks = " + pick(List.of("1", "2", "3")));
  }

  private String sometimes(String key, String... values) {
    return random.nextBoolean() ? key + " = " + pick(List.of(values)) : "";
  }

  private void build() {
    scene.fill(-HALF_WIDTH, 0, -HALF_WIDTH, HALF_WIDTH, 0, HALF_WIDTH, "stone");
    for (int i = 0; i < 150; i++) {
      placeBlock();
    }
    for (int i = 0; i < 24; i++) {
      Vec3 at = point();
      cast.add(
          i < 4
              ? scene.player("Player" + i, at.x, at.y, at.z)
              : (LivingEntity) scene.spawn(pick(MOBS), at.x, at.y, at.z));
      Scene.face(cast.get(i), random.nextFloat(360));
    }
    cast.get(4).startRiding(cast.get(5));
    cast.add(scene.fakePlayer(0.5, 1, 0.5));
  }

  private void placeBlock() {
    int x = random.nextInt(-HALF_WIDTH, HALF_WIDTH);
    int z = random.nextInt(-HALF_WIDTH, HALF_WIDTH);
    scene.set(x, random.nextInt(4), z, pick(BLOCKS));
  }

  /** Half of them lie on the grid, where rays graze edges and targets sit on the cone's rim. */
  private Vec3 point() {
    return random.nextBoolean()
        ? new Vec3(
            random.nextInt(-HALF_WIDTH, HALF_WIDTH) / 2.0,
            1,
            random.nextInt(-HALF_WIDTH, HALF_WIDTH) / 2.0)
        : new Vec3(
            random.nextDouble(-HALF_WIDTH, HALF_WIDTH),
            random.nextDouble(1, 3),
            random.nextDouble(-HALF_WIDTH, HALF_WIDTH));
  }

  private void change(LivingEntity who) {
    switch (random.nextInt(16)) {
      case 0 -> placeBlock();
      case 1 -> scene.setTime(pick(List.of(Scene.NOON, Scene.NOON, Scene.MIDNIGHT)));
      case 2 ->
          who.addEffect(
              new MobEffectInstance(
                  pick(
                      List.of(
                          MobEffects.INVISIBILITY, MobEffects.GLOWING, MobEffects.NIGHT_VISION)),
                  20));
      case 3 -> who.setGlowingTag(random.nextBoolean());
      case 4 -> Scene.crouch(who, random.nextBoolean());
      case 5, 6 -> Scene.equip(who, EquipmentSlot.FEET, pick(ARMOR));
      case 7 ->
          who.getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
              .ifPresent(hearing -> hearing.setHearingMultiplier(pick(List.of(0.0, 0.7, 10.0))));
      case 8 ->
          who.getAttribute(ModAttributes.HEARING_MULTIPLIER.get())
              .setBaseValue(pick(List.of(0.5, 4.0)));
      case 9 -> {
        if (who instanceof ServerPlayer player) {
          player.setGameMode(
              pick(List.of(GameType.SPECTATOR, GameType.SURVIVAL, GameType.CREATIVE)));
        } else if (who.getAttribute(Attributes.FOLLOW_RANGE) != null) {
          who.getAttribute(Attributes.FOLLOW_RANGE).setBaseValue(pick(List.of(0.0, 6.0, 2048.0)));
        }
      }
      case 10 -> {
        if (random.nextInt(4) == 0) {
          who.kill();
        }
      }
      case 11 -> Scene.lookAt(who, cast.get(random.nextInt(4)).getEyePosition());
      case 12 -> Scene.face(who, 90 * random.nextInt(4));
      default -> who.setPos(point());
    }
  }

  private void makeSound(LivingEntity by) {
    Vec3 at = point();
    switch (random.nextInt(6)) {
      case 0, 1 -> scene.step(by);
      case 2 ->
          AperiOculosAPI.reportNoise(
              scene.level(),
              at,
              new ResourceLocation("guns:shot"),
              pick(List.of(0.0, 9.0, Double.NaN, 1e300)),
              by);
      case 3 ->
          PerceptionBroadcaster.broadcastVibrationTo(
              scene.level(), cast.subList(2, 8), at, pick(EVENTS), by);
      default -> scene.emit(pick(EVENTS), at.x, at.y, at.z, random.nextBoolean() ? by : null);
    }
  }

  private void ask(LivingEntity observer) {
    for (LivingEntity target : cast) {
      if (AperiOculosAPI.canSee(observer, target)) {
        lines.add("canSee " + name(observer) + " " + name(target));
      }
    }
    AperiOculosAPI.getVisibleTargets(observer).stream()
        .map(target -> "visible " + name(observer) + " " + name(target))
        .sorted()
        .forEach(lines::add);
    lines.add(
        "traits "
            + name(observer)
            + List.of(
                AperiOculosAPI.isBlind(observer),
                AperiOculosAPI.isDeaf(observer),
                AperiOculosAPI.hasNightVision(observer)));
  }

  private String describe(VibrationPerceivedEvent event) {
    Vec3 direction = event.getApparentDirection();
    return String.format(
        Locale.ROOT,
        "heard %s %s as %s by %s at %s range %.9f distance %.9f path %.9f from %.6f %.6f %.6f for"
            + " %d",
        name(event.getListener()),
        event.getSoundId(),
        event.getGameEvent().getName(),
        name(event.getSourceEntity()),
        event.getSourcePos(),
        event.getEffectiveRange(),
        event.getActualDistance(),
        event.getPathLength(),
        direction.x,
        direction.y,
        direction.z,
        event.getAttractionDurationTicks());
  }

  private String name(Entity entity) {
    return entity == null
        ? "nobody"
        : cast.indexOf(entity) + ":" + EntityType.getKey(entity.getType()).getPath();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
