package aperioculos.gametest.play;

import aperioculos.gametest.InstinctsConfig;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.WrappedGoal;
import net.minecraftforge.fml.ModList;

/**
 * Takes Instincts out of a running server, and puts it back. Its config would not do, as its
 * listeners and goals would still run.
 */
final class InstinctsSwitch {
  private final Object mod = ModList.get().getModObjectById(InstinctsConfig.MOD_ID).orElseThrow();
  private final Field serverField;
  private final Object server;
  private final Map<Mob, WrappedGoal> removedGoals = new HashMap<>();

  InstinctsSwitch() throws ReflectiveOperationException {
    // Every listener of the mod returns at once while this is null.
    serverField = mod.getClass().getDeclaredField("server");
    serverField.setAccessible(true);
    server = serverField.get(mod);
  }

  void set(boolean isOn, List<Mob> mobs) {
    try {
      serverField.set(mod, isOn ? server : null);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    if (isOn) {
      removedGoals.forEach(
          (mob, held) -> mob.goalSelector.addGoal(held.getPriority(), held.getGoal()));
      removedGoals.clear();
    } else {
      mobs.forEach(this::removeGoal);
    }
  }

  private void removeGoal(Mob mob) {
    for (WrappedGoal held : List.copyOf(mob.goalSelector.getAvailableGoals())) {
      if (Observe.isOfInstincts(held.getGoal())) {
        mob.goalSelector.removeGoal(held.getGoal());
        removedGoals.put(mob, held);
      }
    }
  }
}
