package aperioculos.gradle;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Cuts the host down to what the real game has too. Mods compile against the result. */
public abstract class GameApiJar extends DefaultTask {
  @InputFile
  public abstract RegularFileProperty getHostJar();

  @OutputFile
  public abstract RegularFileProperty getApiJar();

  @TaskAction
  void strip() throws IOException {
    Jars.rewrite(
        getHostJar().get().getAsFile(),
        getApiJar().get().getAsFile(),
        (name, bytes) -> isGameClass(name) ? withoutHostOnlyMembers(bytes) : null);
  }

  private static boolean isGameClass(String entry) {
    return entry.endsWith(".class")
        && Stream.of("net/minecraft/", "net/minecraftforge/", "com/mojang/")
            .anyMatch(entry::startsWith);
  }

  private static byte[] withoutHostOnlyMembers(byte[] bytes) {
    var node = new ClassNode();
    new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
    if (isHostOnly(node.invisibleAnnotations)) {
      return null;
    }
    node.fields.removeIf(field -> isHostOnly(field.invisibleAnnotations));
    node.methods.removeIf(method -> isHostOnly(method.invisibleAnnotations));
    // javac warns of annotations whose classes it cannot find.
    node.fields.forEach(field -> field.invisibleAnnotations = null);
    node.methods.forEach(method -> method.invisibleAnnotations = null);
    if (node.recordComponents != null) {
      node.recordComponents.forEach(component -> component.invisibleAnnotations = null);
    }
    var writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  private static boolean isHostOnly(List<AnnotationNode> annotations) {
    return HostAnnotations.find(annotations, HostAnnotations.HOST_ONLY) != null;
  }
}
