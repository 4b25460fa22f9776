package aperioculos.gradle;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/**
 * Adds production names to the {@code method} of a mixin's injectors. The readable names stay, and
 * one match is enough for Mixin, so the jar needs no refmap on a server or in a development game.
 */
final class MixinSelectors {
  private static final String INJECTORS = "Lorg/spongepowered/asm/mixin/injection/";
  private static final Pattern PRODUCTION_NAME = Pattern.compile("m_\\d+_(\\(.*)?");

  private MixinSelectors() {}

  /**
   * {@code namesOf} gives the production names of a class's methods that a selector matches.
   * Injectors that already list a production name, as those of other mods do, are left alone.
   */
  static void addProductionNames(
      ClassNode mixin, List<String> targets, BiFunction<String, String, Set<String>> namesOf) {
    for (var method : mixin.methods) {
      for (var injector :
          Objects.requireNonNullElse(method.visibleAnnotations, List.<AnnotationNode>of())) {
        if (!injector.desc.startsWith(INJECTORS)
            || !(valueOf(injector, "method") instanceof List<?> selectors)
            || selectors.stream()
                .map(String::valueOf)
                .anyMatch(PRODUCTION_NAME.asMatchPredicate())) {
          continue;
        }
        String place = mixin.name + "." + method.name;
        refuseMemberTargets(valueOf(injector, "at"), place);
        Set<String> all = new LinkedHashSet<>();
        for (Object selector : selectors) {
          all.add(selector.toString());
          targets.forEach(target -> all.add(renamed(selector.toString(), target, namesOf, place)));
        }
        injector.values.set(injector.values.indexOf("method") + 1, List.copyOf(all));
      }
    }
  }

  private static String renamed(
      String selector,
      String target,
      BiFunction<String, String, Set<String>> namesOf,
      String place) {
    if (selector.startsWith("<")) {
      return selector;
    }
    Set<String> names = namesOf.apply(target, selector);
    if (names.size() != 1) {
      throw new GradleException(
          "%s injects into %s, which is %s of %s in the host"
              .formatted(
                  place,
                  selector,
                  names.isEmpty() ? "no checked method" : "without a descriptor several methods",
                  target));
    }
    return names.iterator().next() + selector.replaceFirst("[^(]*", "");
  }

  /** An {@code @At} holds one name, so it would match on a server or in development, not both. */
  private static void refuseMemberTargets(Object at, String place) {
    Stream<?> points = at instanceof List<?> list ? list.stream() : Stream.ofNullable(at);
    if (points.anyMatch(
        point ->
            String.valueOf(valueOf((AnnotationNode) point, "target"))
                .startsWith("Lnet/minecraft/"))) {
      throw new GradleException(place + " names a game member in @At, which cannot have two names");
    }
  }

  private static Object valueOf(AnnotationNode annotation, String element) {
    for (int i = 0; annotation.values != null && i < annotation.values.size(); i += 2) {
      if (annotation.values.get(i).equals(element)) {
        return annotation.values.get(i + 1);
      }
    }
    return null;
  }
}
