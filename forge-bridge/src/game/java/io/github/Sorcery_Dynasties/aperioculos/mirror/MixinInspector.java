package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.spongepowered.asm.mixin.extensibility.IMixinConfigPlugin;
import org.spongepowered.asm.mixin.extensibility.IMixinInfo;
import org.spongepowered.asm.mixin.transformer.meta.MixinMerged;
import org.spongepowered.asm.util.Annotations;

/**
 * Keeps the game's classes as Mixin leaves them, to tell what other mods have changed. Mixin loads
 * this before the game, so it must not name a class of the game.
 */
public final class MixinInspector implements IMixinConfigPlugin {
  private static final String OWN_MIXINS = "io.github.Sorcery_Dynasties.aperioculos.";
  private static final Map<String, ClassNode> CLASSES = new ConcurrentHashMap<>();

  /**
   * Names other mods' mixins in a class, which must be a target of {@code InspectedClassesMixin}.
   */
  public static Stream<String> foreignMixins(Class<?> type) {
    return foreignMixinsFrom(type, method -> true);
  }

  /** Only those that replace, add or inject into one method, or into what it calls in its class. */
  static Stream<String> foreignMixins(Class<?> type, GameMethod start) {
    return foreignMixinsFrom(
        type, method -> start.equals(new GameMethod(method.name, method.desc)));
  }

  private static Stream<String> foreignMixinsFrom(Class<?> type, Predicate<MethodNode> isStart) {
    ClassNode node = CLASSES.get(type.getName());
    if (node == null) {
      return Stream.of("the loader hides the mixins of " + type.getSimpleName());
    }
    Set<MethodNode> reached = new LinkedHashSet<>();
    node.methods.stream().filter(isStart).forEach(method -> follow(node, method, reached));
    return reached.stream()
        .map(method -> Annotations.getVisible(method, MixinMerged.class))
        .filter(Objects::nonNull)
        .map(merged -> Annotations.<String>getValue(merged, "mixin"))
        .filter(mixin -> !mixin.startsWith(OWN_MIXINS))
        .map(mixin -> type.getSimpleName() + " is changed by " + mixin);
  }

  private static void follow(ClassNode node, MethodNode method, Set<MethodNode> reached) {
    if (!reached.add(method)) {
      return;
    }
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof MethodInsnNode call) {
        follow(node, call.owner, call.name, call.desc, reached);
      } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (argument instanceof Handle body) {
            follow(node, body.getOwner(), body.getName(), body.getDesc(), reached);
          }
        }
      }
    }
  }

  private static void follow(
      ClassNode node, String owner, String name, String descriptor, Set<MethodNode> reached) {
    for (MethodNode method : node.methods) {
      if (owner.equals(node.name) && method.name.equals(name) && method.desc.equals(descriptor)) {
        follow(node, method, reached);
      }
    }
  }

  /** The node is read only later, because some injectors are applied after this call. */
  @Override
  public void postApply(String target, ClassNode node, String mixin, IMixinInfo info) {
    if (mixin.contains(".Inspected")) {
      CLASSES.put(target, node);
    }
  }

  @Override
  public void preApply(String target, ClassNode node, String mixin, IMixinInfo info) {}

  @Override
  public boolean shouldApplyMixin(String target, String mixin) {
    return true;
  }

  @Override
  public void onLoad(String mixinPackage) {}

  @Override
  public void acceptTargets(Set<String> ours, Set<String> others) {}

  @Nullable
  @Override
  public String getRefMapperConfig() {
    return null;
  }

  @Nullable
  @Override
  public List<String> getMixins() {
    return null;
  }
}
