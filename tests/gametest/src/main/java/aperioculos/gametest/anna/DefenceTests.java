package aperioculos.gametest.anna;

import aperioculos.gametest.GameTestMod;
import io.github.Sorcery_Dynasties.anna.Activity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.animal.Wolf;
import net.minecraft.world.entity.monster.Husk;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.block.Blocks;
import net.minecraftforge.gametest.GameTestHolder;

/** Whom she fights for her player, and whom she leaves alone. */
@GameTestHolder(GameTestMod.ID)
public final class DefenceTests {
  private DefenceTests() {}

  @GameTestGenerator
  public static List<TestFunction> tests() {
    return List.of(
        scene("kills_a_monster_in_sight", DefenceTests::killsAMonsterInSight),
        scene("defends_behind_her_back", DefenceTests::defendsBehindHerBack),
        scene("starts_no_needless_fight", DefenceTests::startsNoNeedlessFight),
        scene("forgives_one_blow", DefenceTests::forgivesOneBlow),
        scene("blames_no_bystander", DefenceTests::blamesNoBystander),
        scene("dodges_a_creeper", DefenceTests::dodgesACreeper),
        scene("gives_up_on_the_unreachable", DefenceTests::givesUpOnTheUnreachable),
        scene("ignores_the_guards_tag", DefenceTests::ignoresTheGuardsTag));
  }

  /** She has an iron sword and faces her player, two blocks towards greater z. */
  private static TestFunction scene(String name, BiConsumer<Meadow, Script> scene) {
    return Meadow.scene(
        name,
        (meadow, script) -> {
          script
              .then(() -> meadow.join(0, 2))
              // A player who has just joined cannot be hurt.
              .pause(60)
              .then(() -> meadow.summon(0, 0))
              .then(
                  () ->
                      meadow.anna.setItemSlot(
                          EquipmentSlot.MAINHAND, new ItemStack(Items.IRON_SWORD)))
              .pause(2);
          scene.accept(meadow, script);
        });
  }

  private static void killsAMonsterInSight(Meadow meadow, Script script) {
    script
        .then(() -> meadow.spawn(EntityType.HUSK, 3, 10))
        .within(200, "a fight", () -> meadow.anna.activity() == Activity.FIGHTING)
        .within(250, "the husk dead", () -> meadow.plot.entities(Husk.class).isEmpty())
        .expect("the mark of a guard", () -> meadow.hasShown("∆"))
        .within(100, "her at rest again", () -> meadow.anna.activity() == Activity.IDLE);
  }

  private static void defendsBehindHerBack(Meadow meadow, Script script) {
    script
        .then(
            () -> {
              Wolf wolf = meadow.spawn(EntityType.WOLF, 0, -4);
              meadow.him().hurt(meadow.level.damageSources().mobAttack(wolf), 1);
            })
        .within(200, "the wolf dead", () -> meadow.plot.entities(Wolf.class).isEmpty());
  }

  private static void startsNoNeedlessFight(Meadow meadow, Script script) {
    script
        .then(
            () -> {
              meadow.spawn(EntityType.ZOMBIFIED_PIGLIN, 2, 4);
              meadow.spawn(EntityType.COW, -2, 4);
              Wolf pet = meadow.spawn(EntityType.WOLF, 1, 1);
              pet.tame(meadow.him());
              meadow.anna.hurt(meadow.level.damageSources().mobAttack(pet), 1);
            })
        .throughout(200, "peace", () -> isAtPeace(meadow));
  }

  private static void forgivesOneBlow(Meadow meadow, Script script) {
    script
        .then(() -> meadow.player().attack(meadow.anna))
        .throughout(210, "peace after one blow", () -> isAtPeace(meadow))
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().playerAttack(meadow.him()), 1))
        .throughout(30, "peace after another, long afterwards", () -> isAtPeace(meadow))
        .then(() -> meadow.anna.hurt(meadow.level.damageSources().playerAttack(meadow.him()), 1))
        .within(100, "her to hit back", () -> meadow.anna.getLastHurtMob() == meadow.him());
  }

  /** Her player and a cow stand between her and an archer at her back. */
  private static void blamesNoBystander(Meadow meadow, Script script) {
    List<Mob> archer = new ArrayList<>();
    script
        .then(
            () -> {
              meadow.player().startAt(meadow.at(0, -2));
              meadow.spawn(EntityType.COW, 1, -4);
              archer.add(meadow.spawn(EntityType.PILLAGER, 0, -14));
              meadow.anna.setYHeadRot(0);
              meadow.anna.hurt(
                  meadow
                      .level
                      .damageSources()
                      .mobProjectile(EntityType.ARROW.create(meadow.level), archer.get(0)),
                  1);
            })
        .within(200, "her first blow", () -> meadow.anna.getLastHurtMob() != null)
        .expect("it to be for the archer", () -> meadow.anna.getLastHurtMob() == archer.get(0));
  }

  private static void dodgesACreeper(Meadow meadow, Script script) {
    List<Mob> creeper = new ArrayList<>();
    script
        .then(() -> meadow.him().setGameMode(GameType.CREATIVE))
        .then(() -> creeper.add(meadow.spawn(EntityType.CREEPER, 1, 7)))
        .within(800, "the creeper's end", () -> !creeper.get(0).isAlive())
        .expect(
            "it slain, not exploded",
            () -> creeper.get(0).isDeadOrDying() && meadow.anna.getHealth() == 20);
  }

  private static void givesUpOnTheUnreachable(Meadow meadow, Script script) {
    script
        .then(() -> meadow.enclose(-1, 11, 1, 13, Blocks.GLASS))
        .then(() -> meadow.spawn(EntityType.HUSK, 0, 12))
        .within(200, "a fight", () -> meadow.anna.activity() == Activity.FIGHTING)
        .within(
            420,
            "her back with him",
            () ->
                meadow.anna.activity() == Activity.IDLE
                    && meadow.isNear(meadow.him().position(), 6))
        .throughout(200, "peace", () -> isAtPeace(meadow));
  }

  private static void ignoresTheGuardsTag(Meadow meadow, Script script) {
    script
        .then(() -> meadow.anna.addTag("anna"))
        .pause(20)
        .then(() -> meadow.player().startAt(meadow.at(0, 14)))
        .within(100, "her to follow", () -> meadow.isNear(meadow.at(0, 14), 3.5));
  }

  private static boolean isAtPeace(Meadow meadow) {
    return meadow.anna.activity() != Activity.FIGHTING
        && meadow.anna.activity() != Activity.SEARCHING;
  }
}
