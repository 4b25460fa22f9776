package aperioculos.gradle;

import java.util.List;
import org.objectweb.asm.tree.AnnotationNode;

/** The annotations with which the headless host marks its members. */
final class HostAnnotations {
  private static final String PACKAGE = "Laperioculos/host/";
  static final String SRG = PACKAGE + "Srg;";
  static final String HOST_ONLY = PACKAGE + "HostOnly;";

  private HostAnnotations() {}

  /** The annotation with this descriptor, or null. ASM has null for an empty list. */
  static AnnotationNode find(List<AnnotationNode> annotations, String descriptor) {
    return annotations == null
        ? null
        : annotations.stream().filter(a -> a.desc.equals(descriptor)).findFirst().orElse(null);
  }

  /** The production name among these annotations, or null. */
  static String srg(List<AnnotationNode> annotations) {
    AnnotationNode srg = find(annotations, SRG);
    return srg == null ? null : (String) srg.values.get(1);
  }
}
