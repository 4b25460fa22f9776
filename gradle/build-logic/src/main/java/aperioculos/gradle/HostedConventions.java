package aperioculos.gradle;

import java.util.List;
import java.util.Map;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.api.tasks.testing.Test;
import org.gradle.process.CommandLineArgumentProvider;

/**
 * {@code aperi.hosted}: code that is written against the host and the mod under readable names, and
 * whose tests and programs run in the host against the finished jar, all under production names.
 * Further mods go in the configuration {@code mods}; libraries in {@code implementation}.
 */
public final class HostedConventions implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaConventions.class);
    var dependencies = project.getDependencies();
    var configurations = project.getConfigurations();
    var tasks = project.getTasks();
    for (String path : List.of(":host", ":host-runner", ":forge-bridge")) {
      dependencies.add("compileOnly", project.project(path));
      dependencies.add("testCompileOnly", project.project(path));
    }
    var mods = configurations.create("mods", created -> created.setCanBeConsumed(false));
    mods.getDependencies().add(production(project, ":forge-bridge"));
    dependencies.add("runtimeOnly", production(project, ":host-runner"));
    var agent = configurations.detachedConfiguration(production(project, ":host-runner"));
    var launcher = new Launcher(project.files(agent.setTransitive(false)));
    var installed = project.files(mods, tasks.named("productionJar"));

    tasks
        .withType(JavaExec.class)
        .configureEach(
            program -> {
              program.setClasspath(installed.plus(configurations.getByName("runtimeClasspath")));
              program.setWorkingDir(project.getRootDir());
              program.getJvmArgumentProviders().add(launcher);
            });

    var testClasses = remappedTests(project);
    tasks.named(
        "test",
        Test.class,
        test -> {
          test.setTestClassesDirs(project.zipTree(project.provider(testClasses::getSingleFile)));
          test.setClasspath(
              testClasses.plus(installed).plus(configurations.getByName("testRuntimeClasspath")));
          test.getJvmArgumentProviders().add(launcher);
        });
  }

  private static Dependency production(Project project, String path) {
    return project.getDependencies().project(Map.of("path", path, "configuration", "production"));
  }

  private static FileCollection remappedTests(Project project) {
    var tests = project.getExtensions().getByType(SourceSetContainer.class).getByName("test");
    var tasks = project.getTasks();
    var testJar =
        tasks.register(
            "testJar",
            Jar.class,
            jar -> {
              jar.getArchiveClassifier().set("tests");
              jar.from(tests.getOutput());
            });
    return project.files(
        tasks.register(
            "productionTestJar",
            RemapJar.class,
            task -> {
              task.remap(testJar);
              task.getClasspath().from(tests.getCompileClasspath());
            }));
  }

  /** Starts the runner's agent, which applies mixins as classes load. */
  public static final class Launcher implements CommandLineArgumentProvider {
    private final FileCollection agentJar;

    Launcher(FileCollection agentJar) {
      this.agentJar = agentJar;
    }

    @Classpath
    public FileCollection getAgentJar() {
      return agentJar;
    }

    @Override
    public Iterable<String> asArguments() {
      return List.of("-javaagent:" + agentJar.getSingleFile());
    }
  }
}
