package aperioculos.host;

import static org.assertj.core.api.Assertions.assertThat;

import aperioculos.host.fixture.ApiIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import net.minecraftforge.eventbus.api.Cancelable;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Holds every game and Forge class of the host to the index of the real ones. */
class GameApiTest {
  private static final int VISIBILITY =
      Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_PRIVATE;
  private static final int KIND = Opcodes.ACC_INTERFACE | Opcodes.ACC_ANNOTATION | Opcodes.ACC_ENUM;

  /** Stands in for a wrapper that netty does not make public. */
  private static final String BUFFER_WRAPPER = "io/netty/buffer/SwappedByteBuf";

  private final ApiIndex index = ApiIndex.read();
  private final List<String> faults = new ArrayList<>();

  @Test
  void everyClassAndMemberIsAsInTheGame() throws IOException {
    try (var named = new ZipFile(System.getProperty("host.named"));
        var production = new ZipFile(System.getProperty("host.production"))) {
      List<String> classes =
          named.stream()
              .map(entry -> entry.getName())
              .filter(name -> name.matches("(net/minecraft|com/mojang).*\\.class"))
              .toList();
      assertThat(classes).contains("net/minecraft/world/entity/Entity.class");
      for (String name : classes) {
        check(read(named, name), read(production, name));
      }
    }
    assertThat(faults).isEmpty();
  }

  private void check(ClassNode host, ClassNode remapped) {
    int access =
        host.innerClasses.stream()
            .filter(inner -> inner.name.equals(host.name))
            .mapToInt(inner -> inner.access)
            .findFirst()
            .orElse(host.access);
    ApiIndex.Type real = index.types().get(host.name);
    if (real == null) {
      boolean hidden = (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) == 0;
      expect(
          hidden || has(host.invisibleAnnotations, HostOnly.class),
          host.name,
          "is not in the game");
      return;
    }
    expect(
        ((access ^ real.access()) & (KIND | VISIBILITY | Opcodes.ACC_STATIC)) == 0,
        host.name,
        "differs in kind or access");
    expect(
        host.superName.equals("java/lang/Record") == real.parents().contains("java/lang/Record"),
        host.name,
        "is a record on one side only");
    expect((real.access() & ~access & Opcodes.ACC_FINAL) == 0, host.name, "is final in the game");
    expect(
        real.cancelable() == has(host.visibleAnnotations, Cancelable.class)
            || !host.superName.endsWith("/Event") && real.cancelable() && cancelableParent(host),
        host.name,
        "is cancelable on one side only");
    Set<String> ancestors = index.ancestors(host.name);
    Stream.concat(Stream.of(host.superName), host.interfaces.stream())
        .filter(parent -> !parent.equals(BUFFER_WRAPPER))
        .forEach(
            parent ->
                expect(ancestors.contains(parent), host.name, "does not descend from " + parent));
    boolean isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
    for (int i = 0; i < host.fields.size(); i++) {
      var field = host.fields.get(i);
      check(
          host.name,
          field.name,
          field.desc,
          field.access,
          field.invisibleAnnotations,
          remapped.fields.get(i).name,
          isInterface);
    }
    for (int i = 0; i < host.methods.size(); i++) {
      var method = host.methods.get(i);
      check(
          host.name,
          method.name,
          method.desc,
          method.access,
          method.invisibleAnnotations,
          remapped.methods.get(i).name,
          isInterface);
    }
  }

  private void check(
      String owner,
      String name,
      String descriptor,
      int access,
      List<AnnotationNode> marks,
      String productionName,
      boolean inInterface) {
    boolean exposed =
        (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0 || has(marks, Srg.class);
    if (!exposed || has(marks, HostOnly.class)) {
      return;
    }
    String what = owner + "." + name + descriptor;
    ApiIndex.Member real = index.members().get(what);
    if (real == null) {
      // The compiler's bridges cannot be called from source.
      expect((access & Opcodes.ACC_SYNTHETIC) != 0, what, "is not declared there in the game");
      return;
    }
    expect(
        ((access ^ real.access()) & (VISIBILITY | Opcodes.ACC_STATIC)) == 0,
        what,
        "differs in access");
    expect((real.access() & ~access & Opcodes.ACC_FINAL) == 0, what, "is final in the game");
    expect(
        !inInterface || (real.access() & ~access & Opcodes.ACC_ABSTRACT) == 0,
        what,
        "is abstract in the game");
    expect(
        productionName.equals(real.productionName()),
        what,
        "is " + real.productionName() + " in production, not " + productionName);
  }

  private boolean cancelableParent(ClassNode host) {
    return index.types().get(host.superName).cancelable();
  }

  private void expect(boolean holds, String subject, String otherwise) {
    if (!holds) {
      faults.add(subject + " " + otherwise);
    }
  }

  private static boolean has(List<AnnotationNode> marks, Class<?> annotation) {
    return marks != null
        && marks.stream().anyMatch(mark -> mark.desc.equals(annotation.descriptorString()));
  }

  private static ClassNode read(ZipFile jar, String name) throws IOException {
    var node = new ClassNode();
    new ClassReader(jar.getInputStream(jar.getEntry(name))).accept(node, ClassReader.SKIP_CODE);
    return node;
  }
}
