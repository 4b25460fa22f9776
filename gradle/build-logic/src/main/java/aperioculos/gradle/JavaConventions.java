package aperioculos.gradle;

import java.util.List;
import java.util.regex.Pattern;
import org.gradle.api.JavaVersion;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.VersionCatalogsExtension;
import org.gradle.api.tasks.bundling.AbstractArchiveTask;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.logging.TestExceptionFormat;

/**
 * {@code aperi.java}: Java 17 without warnings, reproducible jars, JUnit, and a copy of the jar
 * under production names in the configuration {@code production}.
 */
public final class JavaConventions implements Plugin<Project> {
  private static final Pattern VERSION = Pattern.compile("(?m)^version = \"(.+)\"");

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply("java-library");
    project.setGroup("io.github.sorcery-dynasties");
    project.setVersion(workspaceVersion(project));
    var tasks = project.getTasks();
    tasks.withType(JavaCompile.class).configureEach(JavaConventions::compileStrictly);
    tasks.withType(AbstractArchiveTask.class).configureEach(JavaConventions::makeReproducible);
    setUpTests(project);
    setUpProductionJar(project);
  }

  private static String workspaceVersion(Project project) {
    var manifest = project.getRootProject().getLayout().getProjectDirectory().file("Cargo.toml");
    String text = project.getProviders().fileContents(manifest).getAsText().get();
    return VERSION.matcher(text).results().findFirst().orElseThrow().group(1);
  }

  private static void compileStrictly(JavaCompile task) {
    var options = task.getOptions();
    options.getRelease().set(17);
    options.setEncoding("UTF-8");
    // Mixin's annotation processor only writes refmaps, and RemapJar does their job.
    options.getCompilerArgs().addAll(List.of("-proc:none", "-Xlint:all", "-Werror"));
    if (JavaVersion.current().isCompatibleWith(JavaVersion.VERSION_21)) {
      // The game's own constructors publish `this`, so the host's must too.
      options.getCompilerArgs().add("-Xlint:-this-escape");
    }
  }

  private static void makeReproducible(AbstractArchiveTask task) {
    task.setPreserveFileTimestamps(false);
    task.setReproducibleFileOrder(true);
    task.filePermissions(permissions -> permissions.unix("644"));
    task.dirPermissions(permissions -> permissions.unix("755"));
  }

  private static void setUpTests(Project project) {
    var libs = project.getExtensions().getByType(VersionCatalogsExtension.class).named("libs");
    var dependencies = project.getDependencies();
    dependencies.add("testImplementation", libs.findLibrary("junit").orElseThrow());
    dependencies.add("testImplementation", libs.findLibrary("assertj").orElseThrow());
    dependencies.add("testRuntimeOnly", libs.findLibrary("junit-launcher").orElseThrow());
    project
        .getTasks()
        .withType(Test.class)
        .configureEach(
            test -> {
              test.useJUnitPlatform();
              test.setWorkingDir(project.getRootDir());
              test.setMaxHeapSize("1g");
              test.doNotTrackState("Tests read reference data outside the checkout");
              test.getTestLogging().events("failed", "skipped");
              test.getTestLogging().setExceptionFormat(TestExceptionFormat.FULL);
            });
  }

  private static void setUpProductionJar(Project project) {
    var configurations = project.getConfigurations();
    var host = configurations.create("productionNames").setTransitive(false);
    host.setCanBeConsumed(false);
    project.getDependencies().add(host.getName(), project.project(":host"));
    var productionJar =
        project
            .getTasks()
            .register(
                "productionJar",
                RemapJar.class,
                task -> {
                  task.remap(project.getTasks().named("jar", AbstractArchiveTask.class));
                  task.getClasspath().from(host, configurations.named("compileClasspath"));
                });
    configurations.consumable(
        "production", production -> production.getOutgoing().artifact(productionJar));
  }
}
