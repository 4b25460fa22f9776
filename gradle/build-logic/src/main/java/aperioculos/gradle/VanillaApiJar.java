package aperioculos.gradle;

import java.io.IOException;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Takes Forge out of a {@link GameApiJar}, so that code can't name it and still compile. */
public abstract class VanillaApiJar extends DefaultTask {
  private static final String FORGE = "net/minecraftforge/";

  @InputFile
  public abstract RegularFileProperty getInputJar();

  @OutputFile
  public abstract RegularFileProperty getApiJar();

  @TaskAction
  void strip() throws IOException {
    Jars.rewrite(
        getInputJar().get().getAsFile(),
        getApiJar().get().getAsFile(),
        (name, bytes) -> name.startsWith(FORGE) ? null : withoutForge(bytes));
  }

  private static byte[] withoutForge(byte[] bytes) {
    var node = new ClassNode();
    new ClassReader(bytes).accept(node, 0);
    if (node.superName.startsWith(FORGE)) {
      node.superName = "java/lang/Object";
    }
    if (node.signature != null && node.signature.contains(FORGE)) {
      node.signature = null;
    }
    node.interfaces.removeIf(name -> name.startsWith(FORGE));
    node.innerClasses.removeIf(inner -> inner.name.startsWith(FORGE));
    node.fields.removeIf(field -> field.desc.contains(FORGE));
    node.methods.removeIf(method -> method.desc.contains(FORGE));
    var writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }
}
