package aperioculos.gametest;

import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.KnownTarget;
import io.github.Sorcery_Dynasties.aperioculos.api.Sense;
import io.github.Sorcery_Dynasties.aperioculos.capability.HearingCapabilityProvider;
import io.github.Sorcery_Dynasties.aperioculos.capability.IHearingCapability;
import io.netty.buffer.Unpooled;
import java.util.List;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraftforge.gametest.GameTestHolder;
import net.minecraftforge.gametest.PrefixGameTestTemplate;
import net.minecraftforge.network.NetworkRegistry;

/** What an entity keeps goes into saves and out to clients. */
@GameTestHolder(GameTestMod.ID)
@PrefixGameTestTemplate(false)
public final class StateTests {
  private static final ResourceLocation CHANNEL = new ResourceLocation("aperioculos:hearing");

  private StateTests() {}

  @GameTest(template = Arena.TEMPLATE, batch = "saving", timeoutTicks = Arena.TIMEOUT)
  public static void memoriesAndHearingSurviveASave(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    arena
        .whenReady()
        .thenExecute(
            () -> {
              Mob husk = arena.statue(EntityType.HUSK, 8);
              ServerPlayer player = arena.join(4).player();
              hearing(husk).setHearingMultiplier(2.5);
              husk.hurt(husk.damageSources().playerAttack(player), 1);
              test.runAfterDelay(15, () -> reloadAndCompare(arena, husk, player));
            });
  }

  private static void reloadAndCompare(Arena arena, Mob husk, ServerPlayer player) {
    KnownTarget before = AperiOculosAPI.getBlackboard(husk).getKnownTarget(player);
    var saved = new CompoundTag();
    husk.save(saved);
    husk.discard();
    var loaded = (Mob) arena.add(EntityType.create(throughBytes(saved), arena.level).orElseThrow());
    KnownTarget after = AperiOculosAPI.getBlackboard(loaded).getKnownTarget(player);

    arena.check(hearing(loaded).getHearingMultiplier() == 2.5, "the multiplier");
    arena.check(before != null && after != null, "a memory of the attacker");
    arena.check(
        after.getLastKnownPosition().equals(arena.spot(4))
            && after.getAwareness() == before.getAwareness()
            && after.getAlertLevel() == before.getAlertLevel()
            && after.getSense() == Sense.DAMAGE
            && after.getAgeTicks() == before.getAgeTicks()
            && after.getAttackerTicksLeft() == before.getAttackerTicksLeft(),
        before + ", not " + after);
    arena.test.succeed();
  }

  @GameTest(template = Arena.TEMPLATE, batch = "sync", timeoutTicks = Arena.TIMEOUT)
  public static void onlyClientsWithTheModAreSentHearing(GameTestHelper test) {
    Arena arena = Arena.open(test, Arena.DEFAULTS);
    arena.whenReady().thenExecute(() -> sync(arena)).thenSucceed();
  }

  private static void sync(Arena arena) {
    arena.check(
        NetworkRegistry.getServerNonVanillaNetworkMods().stream().allMatch("anna:entity"::equals),
        "no mod but Anna to turn vanilla clients away");
    Client vanilla = arena.join(4);
    Client modded = arena.join(6);
    modded.announce(CHANNEL);

    hearing(modded.player()).setHearingMultiplier(3);
    expectUpdate(arena, modded, modded.player(), 3);
    modded.player().connection.player =
        arena.level.getServer().getPlayerList().respawn(modded.player(), false);
    expectUpdate(arena, modded, modded.player(), 3);
    modded.player().teleportTo(arena.level.getServer().getLevel(Level.END), 0, 200, 0, 0, 0);
    expectUpdate(arena, modded, modded.player(), 3);
    Vec3 back = arena.spot(6);
    modded.player().teleportTo(arena.level, back.x, back.y, back.z, 0, 0);
    expectUpdate(arena, modded, modded.player(), 3);

    Mob cow = EntityType.COW.create(arena.level);
    cow.setPos(arena.spot(8));
    hearing(cow).setHearingMultiplier(4);
    expectUpdate(arena, modded, arena.add(cow), 4);
    arena.check(vanilla.take(CHANNEL).isEmpty(), "nothing for a vanilla client");
  }

  private static void expectUpdate(Arena arena, Client client, Entity entity, double multiplier) {
    List<String> updates =
        client.take(CHANNEL).stream()
            .map(bytes -> bytes.readByte() + " " + bytes.readVarInt() + " " + bytes.readDouble())
            .toList();
    List<String> expected = List.of("0 " + entity.getId() + " " + multiplier);
    arena.check(updates.equals(expected), expected + ", not " + updates);
  }

  private static CompoundTag throughBytes(CompoundTag tag) {
    return new FriendlyByteBuf(Unpooled.buffer()).writeNbt(tag).readNbt();
  }

  private static IHearingCapability hearing(LivingEntity entity) {
    return entity
        .getCapability(HearingCapabilityProvider.HEARING_CAPABILITY)
        .resolve()
        .orElseThrow();
  }
}
