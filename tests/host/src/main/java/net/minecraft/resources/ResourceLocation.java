package net.minecraft.resources;

import aperioculos.host.Srg;
import java.util.regex.Pattern;
import net.minecraft.ResourceLocationException;

public class ResourceLocation {
  private static final Pattern VALID = Pattern.compile("[a-z0-9_.-]*:[a-z0-9_./-]*");
  private final String namespace;
  private final String path;

  public ResourceLocation(String namespace, String path) {
    this.namespace = namespace;
    this.path = path;
    if (!VALID.matcher(namespace + ":" + path).matches()) {
      throw new ResourceLocationException("Not a valid id: " + namespace + ":" + path);
    }
  }

  public ResourceLocation(String id) {
    this(
        id.indexOf(':') > 0 ? id.substring(0, id.indexOf(':')) : "minecraft",
        id.substring(id.indexOf(':') + 1));
  }

  @Srg("m_135820_")
  public static ResourceLocation tryParse(String id) {
    try {
      return new ResourceLocation(id);
    } catch (ResourceLocationException e) {
      return null;
    }
  }

  @Srg("m_135827_")
  public String getNamespace() {
    return namespace;
  }

  @Srg("m_135815_")
  public String getPath() {
    return path;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ResourceLocation id
        && namespace.equals(id.namespace)
        && path.equals(id.path);
  }

  @Override
  public int hashCode() {
    return 31 * namespace.hashCode() + path.hashCode();
  }

  @Override
  public String toString() {
    return namespace + ":" + path;
  }
}
