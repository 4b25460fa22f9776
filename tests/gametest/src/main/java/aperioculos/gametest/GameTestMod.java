package aperioculos.gametest;

import aperioculos.gametest.world.EmptyStructure;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import io.github.Sorcery_Dynasties.aperioculos.api.event.AwarenessEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import net.minecraft.resources.ResourceLocation;
import net.minecraftforge.common.MinecraftForge;
import net.minecraftforge.event.entity.living.LivingAttackEvent;
import net.minecraftforge.event.server.ServerStartingEvent;
import net.minecraftforge.eventbus.api.SubscribeEvent;
import net.minecraftforge.fml.common.Mod;

/** A mod that depends on Aperi Oculos as any AI mod would, and tests it in the real game. */
@Mod(GameTestMod.ID)
public final class GameTestMod {
  public static final String ID = "aperioculos_tests";

  public GameTestMod() {
    MinecraftForge.EVENT_BUS.register(this);
  }

  /** The tests build their own scenes, so their one structure is only a size. */
  @SubscribeEvent
  public void defineStructure(ServerStartingEvent event) throws CommandSyntaxException {
    EmptyStructure.define(
        event.getServer(), new ResourceLocation(ID, Arena.TEMPLATE), Arena.WIDTH, Arena.HEIGHT);
  }

  @SubscribeEvent
  public void spotted(TargetSpottedEvent event) {
    Arena.note(event);
  }

  @SubscribeEvent
  public void heard(VibrationPerceivedEvent event) {
    Arena.note(event);
  }

  @SubscribeEvent
  public void struck(LivingAttackEvent event) {
    Arena.note(event);
  }

  @SubscribeEvent
  public void awarenessChanged(AwarenessEvent event) {
    Arena.note(event);
  }
}
