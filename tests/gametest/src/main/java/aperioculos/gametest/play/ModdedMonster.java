package aperioculos.gametest.play;

import aperioculos.gametest.GameTestMod;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.ai.goal.FloatGoal;
import net.minecraft.world.entity.ai.goal.LookAtPlayerGoal;
import net.minecraft.world.entity.ai.goal.MeleeAttackGoal;
import net.minecraft.world.entity.ai.goal.RandomLookAroundGoal;
import net.minecraft.world.entity.ai.goal.WaterAvoidingRandomStrollGoal;
import net.minecraft.world.entity.ai.goal.target.HurtByTargetGoal;
import net.minecraft.world.entity.ai.goal.target.NearestAttackableTargetGoal;
import net.minecraft.world.entity.monster.Monster;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;
import net.minecraftforge.event.entity.EntityAttributeCreationEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;
import net.minecraftforge.registries.ForgeRegistries;
import net.minecraftforge.registries.RegisterEvent;
import net.minecraftforge.registries.RegistryObject;

/** A monster as other mods write them: its target goal is a subclass of the game's. */
@Mod.EventBusSubscriber(modid = GameTestMod.ID, bus = Mod.EventBusSubscriber.Bus.MOD)
public final class ModdedMonster extends Monster {
  private static final ResourceLocation ID = new ResourceLocation(GameTestMod.ID, "modded");

  static final RegistryObject<EntityType<ModdedMonster>> TYPE =
      RegistryObject.create(ID, ForgeRegistries.ENTITY_TYPES);

  private ModdedMonster(EntityType<ModdedMonster> type, Level level) {
    super(type, level);
  }

  @SubscribeEvent
  public static void register(RegisterEvent event) {
    event.register(
        Registries.ENTITY_TYPE,
        ID,
        () ->
            EntityType.Builder.of(ModdedMonster::new, MobCategory.MONSTER)
                .noSave()
                .build(ID.toString()));
  }

  @SubscribeEvent
  public static void defineAttributes(EntityAttributeCreationEvent event) {
    event.put(
        TYPE.get(),
        createMonsterAttributes()
            .add(Attributes.MOVEMENT_SPEED, 0.25)
            .add(Attributes.FOLLOW_RANGE, 24)
            .build());
  }

  @Override
  protected void registerGoals() {
    goalSelector.addGoal(0, new FloatGoal(this));
    goalSelector.addGoal(2, new MeleeAttackGoal(this, 1, true));
    goalSelector.addGoal(5, new WaterAvoidingRandomStrollGoal(this, 0.8));
    goalSelector.addGoal(6, new LookAtPlayerGoal(this, Player.class, 8));
    goalSelector.addGoal(6, new RandomLookAroundGoal(this));
    targetSelector.addGoal(1, new HurtByTargetGoal(this));
    targetSelector.addGoal(
        2,
        new NearestAttackableTargetGoal<>(this, Player.class, true) {
          @Override
          protected AABB getTargetSearchArea(double distance) {
            return mob.getBoundingBox().inflate(distance);
          }
        });
  }
}
