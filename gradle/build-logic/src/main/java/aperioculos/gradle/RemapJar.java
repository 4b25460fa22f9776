package aperioculos.gradle;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.bundling.AbstractArchiveTask;

/** Copies a jar, giving the game's methods and fields their production names. */
public abstract class RemapJar extends DefaultTask {
  @InputFile
  public abstract RegularFileProperty getNamedJar();

  /** Where the jar's supertypes are found, the host's annotated classes first. */
  @Classpath
  public abstract ConfigurableFileCollection getClasspath();

  @OutputFile
  public abstract RegularFileProperty getProductionJar();

  /** Remaps the output of {@code jar} to a file of the same name in {@code build/production}. */
  void remap(Provider<? extends AbstractArchiveTask> jar) {
    getNamedJar().set(jar.flatMap(AbstractArchiveTask::getArchiveFile));
    var name = jar.flatMap(AbstractArchiveTask::getArchiveFileName).map("production/"::concat);
    getProductionJar().set(getProject().getLayout().getBuildDirectory().file(name));
  }

  @TaskAction
  void run() throws IOException {
    File named = getNamedJar().get().getAsFile();
    List<File> classpath = new ArrayList<>(List.of(named));
    classpath.addAll(getClasspath().getFiles());
    try (var classes = new ClassFiles(classpath)) {
      var names = new ProductionNames(classes);
      Jars.rewrite(
          named,
          getProductionJar().get().getAsFile(),
          (name, bytes) -> name.endsWith(".class") ? names.apply(bytes) : bytes);
    }
  }
}
