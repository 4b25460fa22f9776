package io.github.Sorcery_Dynasties.aperioculos;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the bridge to the table of packages in {@code docs/architecture.md}. */
class PackageRulesTest {
  private static final String ROOT = PackageRulesTest.class.getPackageName();
  private static final Pattern NAME = Pattern.compile("`([a-z.]+)`|\\b(root)\\b");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  /** For each package: those in its row, those that the row may use, and what they may use. */
  private static Map<String, Set<String>> allowedUses() throws IOException {
    Map<String, Set<String>> allowed = new HashMap<>();
    Files.readAllLines(Path.of("docs/architecture.md")).stream()
        .dropWhile(line -> !line.startsWith("| Package | Job | May use |"))
        .takeWhile(line -> line.startsWith("|"))
        .map(line -> line.split("\\|"))
        .forEach(
            cells -> {
              Set<String> uses = new HashSet<>(names(cells[1]));
              names(cells[3]).forEach(lower -> uses.addAll(allowed.get(lower)));
              names(cells[1]).forEach(name -> allowed.put(name, uses));
            });
    return allowed;
  }

  private static List<String> names(String cell) {
    return NAME.matcher(cell).results().map(found -> found.group().replace("`", "")).toList();
  }

  private static String packageOf(JavaClass type) {
    String name = type.getPackageName();
    return name.equals(ROOT) ? "root" : name.substring(ROOT.length() + 1);
  }

  @Test
  void theTableListsEveryPackage() throws IOException {
    assertThat(CLASSES.stream().map(PackageRulesTest::packageOf).distinct())
        .containsExactlyInAnyOrderElementsOf(allowedUses().keySet());
  }

  @Test
  void aPackageUsesOnlyWhatItsRowAllows() throws IOException {
    Map<String, Set<String>> allowed = allowedUses();
    assertThat(
            CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT)))
        .isNotEmpty()
        .allMatch(
            use ->
                allowed
                    .get(packageOf(use.getOriginClass()))
                    .contains(packageOf(use.getTargetClass())));
  }

  @Test
  void noPackagesUseEachOtherInACircle() {
    slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(CLASSES);
  }
}
