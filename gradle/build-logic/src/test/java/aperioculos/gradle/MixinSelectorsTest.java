package aperioculos.gradle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class MixinSelectorsTest {
  private static final Map<String, Set<String>> NAMES =
      Map.of(
          "tick", Set.of("m_1_"),
          "set", Set.of("m_2_", "m_3_"),
          "set(I)V", Set.of("m_2_"),
          "addedByForge", Set.of("addedByForge"));

  private static Object rewritten(String atTarget, String... selectors) {
    var at = new AnnotationNode("Lorg/spongepowered/asm/mixin/injection/At;");
    at.values = List.of("target", atTarget);
    var inject = new AnnotationNode("Lorg/spongepowered/asm/mixin/injection/Inject;");
    inject.values = new ArrayList<>(List.of("method", List.of(selectors), "at", List.of(at)));
    var hook = new MethodNode(0, "hook", "()V", null, null);
    hook.visibleAnnotations = List.of(inject);
    var mixin = new ClassNode();
    mixin.name = "MobMixin";
    mixin.methods.add(hook);
    MixinSelectors.addProductionNames(
        mixin, List.of("Mob"), (owner, selector) -> NAMES.getOrDefault(selector, Set.of()));
    return inject.values.get(1);
  }

  @Test
  void eachRenamedMethodIsListedUnderBothNames() {
    assertThat(rewritten("", "tick", "set(I)V", "addedByForge", "<init>"))
        .isEqualTo(List.of("tick", "m_1_", "set(I)V", "m_2_(I)V", "addedByForge", "<init>"));
    assertThat(rewritten("", "m_9_")).isEqualTo(List.of("m_9_"));
  }

  @Test
  void whatWouldMissOnSomeServerFailsTheBuild() {
    assertThatThrownBy(() -> rewritten("", "tock"))
        .hasMessageContainingAll("MobMixin.hook", "tock", "no checked method");
    assertThatThrownBy(() -> rewritten("", "set")).hasMessageContaining("several methods");
    assertThatThrownBy(() -> rewritten("Lnet/minecraft/Mob;tick()V", "tick"))
        .hasMessageContaining("@At");
  }
}
