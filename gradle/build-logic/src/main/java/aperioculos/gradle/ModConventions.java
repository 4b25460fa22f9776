package aperioculos.gradle;

import java.util.Map;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.tasks.Copy;
import org.gradle.api.tasks.bundling.Jar;

/**
 * {@code aperi.mod}: a mod that users install. It is tested in the host, but compiles only against
 * what the real game has too. {@code dist} copies its production jar to {@code dist/}.
 */
public final class ModConventions implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(HostedConventions.class);
    var compileOnly = project.getConfigurations().getByName("compileOnly").getDependencies();
    compileOnly.removeIf(dependency -> dependency.getName().startsWith("host"));
    compileOnly.add(
        project.getDependencies().project(Map.of("path", ":host", "configuration", "gameApi")));

    var tasks = project.getTasks();
    tasks.named(
        "jar",
        Jar.class,
        jar -> {
          jar.metaInf(folder -> folder.from(project.getRootProject().file("LICENSE")));
          jar.getManifest().attributes(Map.of("Implementation-Version", project.getVersion()));
        });
    tasks.register(
        "dist",
        Copy.class,
        copy ->
            copy.from(tasks.named("productionJar")).into(project.getRootProject().file("dist")));
  }
}
