package aperioculos.gametest.anna;

import io.github.Sorcery_Dynasties.anna.AnnaEntity;
import io.github.Sorcery_Dynasties.anna.Content;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.gametest.framework.GameTestAssertException;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** Gets a test the world's one Anna. Such a test must be alone in its batch. */
public final class Annas {
  private Annas() {}

  /** A new Anna who faces towards greater z, in place of any earlier one. */
  public static AnnaEntity summon(ServerLevel level, Vec3 position) {
    dismiss(level.getServer());
    AnnaEntity anna = Content.ANNA.get().create(level);
    anna.moveTo(position.x, position.y, position.z, 0, 0);
    anna.setYHeadRot(0);
    anna.setYBodyRot(0);
    if (!level.addFreshEntity(anna)) {
      throw new GameTestAssertException("Expected the level to take a new Anna");
    }
    return anna;
  }

  /** What she had drops where she stands, or at the world spawn if she is not loaded. */
  public static void dismiss(MinecraftServer server) {
    server
        .getCommands()
        .performPrefixedCommand(
            server.createCommandSourceStack().withSuppressedOutput(), "anna dismiss");
  }

  /** The living ones in the loaded chunks of all dimensions, whatever the mod's own record says. */
  public static List<AnnaEntity> all(MinecraftServer server) {
    List<AnnaEntity> found = new ArrayList<>();
    server
        .getAllLevels()
        .forEach(level -> found.addAll(level.getEntities(Content.ANNA.get(), Entity::isAlive)));
    return found;
  }
}
