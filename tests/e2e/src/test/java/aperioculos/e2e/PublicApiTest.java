package aperioculos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Programs that were linked against the predecessor, or against a release of ours, keep linking.
 */
class PublicApiTest {
  private static final String ROOT = "io.github.Sorcery_Dynasties.aperioculos.";
  private static final List<String> PUBLIC =
      List.of("api.", "attributes.", "systems.", "capability.Hearing", "capability.IHearing");

  /** One line for each class, supertype and member that another mod can link against. */
  private static Set<String> surface() throws IOException {
    Set<String> lines = new TreeSet<>();
    for (var found : ClassPath.from(ClassLoader.getSystemClassLoader()).getAllClasses()) {
      if (PUBLIC.stream().anyMatch(start -> found.getName().startsWith(ROOT + start))
          && Modifier.isPublic(found.load().getModifiers())) {
        members(found.load())
            .forEach(member -> lines.add((found.getName() + " " + member).replace(ROOT, "")));
      }
    }
    return lines;
  }

  private static Stream<String> members(Class<?> type) {
    String kind =
        type.isInterface()
            ? "interface"
            : Modifier.isFinal(type.getModifiers()) ? "final class" : "class";
    return Stream.of(
            Stream.of(kind),
            Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .map(parent -> "is " + parent.getName()),
            Stream.of(type.getConstructors())
                .map(
                    made ->
                        "<init>"
                            + MethodType.methodType(void.class, made.getParameterTypes())
                                .descriptorString()),
            Stream.of(type.getDeclaredFields())
                .filter(field -> Modifier.isPublic(field.getModifiers()))
                .map(
                    field ->
                        modifiers(field.getModifiers())
                            + field.getName()
                            + " "
                            + field.getType().descriptorString()),
            Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(
                    method ->
                        modifiers(method.getModifiers())
                            + method.getName()
                            + MethodType.methodType(
                                    method.getReturnType(), method.getParameterTypes())
                                .descriptorString()))
        .flatMap(Function.identity());
  }

  private static String modifiers(int all) {
    return Modifier.isStatic(all) ? "static " : Modifier.isAbstract(all) ? "abstract " : "";
  }

  @ParameterizedTest
  @ValueSource(strings = {"predecessor", "2.0.0"})
  void everythingThatWasReleasedIsStillThere(String release) throws IOException {
    List<String> released = Files.readAllLines(Path.of("tests/fixtures", release, "java-api.txt"));
    Set<String> now = surface();
    // The next release's fixture is a copy of this file.
    Files.write(Path.of("tests/e2e/build/java-api.txt"), now);

    assertThat(released).isNotEmpty();
    assertThat(now).containsAll(released);
    assertThat(now)
        .filteredOn(
            line ->
                line.contains(" abstract ") && released.contains(line.split(" ")[0] + " interface"))
        .as("a new abstract method breaks those who implement the interface")
        .isSubsetOf(released);
  }
}
