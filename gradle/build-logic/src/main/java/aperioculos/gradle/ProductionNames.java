package aperioculos.gradle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Renames members as the host's {@code @Srg} annotations say, through inheritance and mixins. */
final class ProductionNames extends Remapper {
  private static final String MIXIN = "Lorg/spongepowered/asm/mixin/Mixin;";
  private static final String SHADOW = "Lorg/spongepowered/asm/mixin/Shadow;";
  private static final int NOT_INHERITED = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;

  /** A field or method; a descriptor tells which. */
  private record Member(int access, String srg, boolean shadow, boolean hostOnly) {}

  private record Declarations(
      List<String> parents, List<String> mixinTargets, Map<String, Member> members) {}

  private final ClassFiles classes;
  private final Map<String, Declarations> declarations = new HashMap<>();

  ProductionNames(ClassFiles classes) {
    this.classes = classes;
  }

  byte[] apply(byte[] bytes) {
    var node = new ClassNode();
    new ClassReader(bytes).accept(node, 0);
    for (var method : node.methods) {
      for (var instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode call) {
          renameLambda(call);
        }
      }
    }
    MixinSelectors.addProductionNames(node, mixinTargets(node), this::namesOfSelected);
    var writer = new ClassWriter(0);
    node.accept(new ClassRemapper(writer, this));
    return writer.toByteArray();
  }

  /** {@code selector} is a method's name, with or without its descriptor. */
  private Set<String> namesOfSelected(String owner, String selector) {
    String name = selector.replaceFirst("\\(.*", "");
    String start = name + ":" + (name.equals(selector) ? "(" : selector.substring(name.length()));
    return declarationsOf(owner).members.entrySet().stream()
        .filter(member -> member.getKey().startsWith(start) && !member.getValue().hostOnly)
        .filter(member -> (member.getValue().access & Opcodes.ACC_BRIDGE) == 0)
        .map(member -> find(owner, member.getKey()).orElse(name))
        .collect(Collectors.toSet());
  }

  /** A lambda is named after the interface method that it implements. */
  private void renameLambda(InvokeDynamicInsnNode call) {
    if (call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      String owner = Type.getReturnType(call.desc).getInternalName();
      call.name = mapMethodName(owner, call.name, ((Type) call.bsmArgs[0]).getDescriptor());
    }
  }

  @Override
  public String mapMethodName(String owner, String name, String descriptor) {
    return name.startsWith("<") ? name : find(owner, name + ":" + descriptor).orElse(name);
  }

  @Override
  public String mapFieldName(String owner, String name, String descriptor) {
    return find(owner, name + ":" + descriptor).orElse(name);
  }

  @Override
  public String mapRecordComponentName(String owner, String name, String descriptor) {
    return mapFieldName(owner, name, descriptor);
  }

  private Optional<String> find(String owner, String key) {
    Declarations type = declarationsOf(owner);
    Member member = type.members.get(key);
    if (member == null) {
      return inherited(type.parents, key);
    }
    if (member.shadow) {
      return shadowed(owner, type, key);
    }
    boolean mayOverride = key.contains("(") && (member.access & NOT_INHERITED) == 0;
    var overridden = mayOverride ? inherited(type.parents, key) : Optional.<String>empty();
    return overridden.or(() -> Optional.ofNullable(member.srg));
  }

  private Optional<String> inherited(List<String> parents, String key) {
    for (String parent : parents) {
      Member member = declarationsOf(parent).members.get(key);
      if (member == null || (member.access & Opcodes.ACC_PRIVATE) == 0) {
        Optional<String> name = find(parent, key);
        if (name.isPresent()) {
          return name;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> shadowed(String mixin, Declarations type, String key) {
    String target = type.mixinTargets.get(0);
    Member member = declarationsOf(target).members.get(key);
    if (member == null || member.hostOnly) {
      throw new GradleException(mixin + " shadows " + key + ", which is no checked game member");
    }
    return find(target, key);
  }

  private Declarations declarationsOf(String name) {
    return declarations.computeIfAbsent(name, this::read);
  }

  private Declarations read(String name) {
    var node = new ClassNode();
    try (InputStream in = name.startsWith("java/") ? null : classes.open(name)) {
      if (in == null) {
        return new Declarations(List.of(), List.of(), Map.of());
      }
      new ClassReader(in).accept(node, ClassReader.SKIP_CODE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Member> members = new HashMap<>();
    for (var f : node.fields) {
      members.put(
          f.name + ":" + f.desc, member(f.access, f.visibleAnnotations, f.invisibleAnnotations));
    }
    for (var m : node.methods) {
      members.put(
          m.name + ":" + m.desc, member(m.access, m.visibleAnnotations, m.invisibleAnnotations));
    }
    var parents = Stream.concat(Stream.of(node.superName), node.interfaces.stream()).toList();
    return new Declarations(parents, mixinTargets(node), members);
  }

  private static Member member(
      int access, List<AnnotationNode> visible, List<AnnotationNode> invisible) {
    String srg = HostAnnotations.srg(invisible);
    boolean exposed = (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
    boolean marked = HostAnnotations.find(invisible, HostAnnotations.HOST_ONLY) != null;
    boolean shadow = HostAnnotations.find(visible, SHADOW) != null;
    return new Member(access, srg, shadow, marked || (!exposed && srg == null));
  }

  private static List<String> mixinTargets(ClassNode node) {
    List<String> targets = new ArrayList<>();
    AnnotationNode mixin = HostAnnotations.find(node.invisibleAnnotations, MIXIN);
    if (mixin != null) {
      // `value` lists classes and `targets` lists names; no other element is a list.
      for (Object value : mixin.values) {
        if (value instanceof List<?> list) {
          for (Object target : list) {
            targets.add(
                target instanceof Type type
                    ? type.getInternalName()
                    : target.toString().replace('.', '/'));
          }
        }
      }
    }
    return targets;
  }
}
