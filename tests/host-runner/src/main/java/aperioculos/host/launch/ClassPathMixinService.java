package aperioculos.host.launch;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.launch.platform.container.ContainerHandleVirtual;
import org.spongepowered.asm.launch.platform.container.IContainerHandle;
import org.spongepowered.asm.mixin.MixinEnvironment;
import org.spongepowered.asm.mixin.transformer.IMixinTransformer;
import org.spongepowered.asm.mixin.transformer.IMixinTransformerFactory;
import org.spongepowered.asm.service.IClassBytecodeProvider;
import org.spongepowered.asm.service.IClassProvider;
import org.spongepowered.asm.service.IClassTracker;
import org.spongepowered.asm.service.IMixinAuditTrail;
import org.spongepowered.asm.service.ITransformerProvider;
import org.spongepowered.asm.service.MixinServiceAbstract;

/** Lets Mixin read classes and resources from the plain class path. */
public final class ClassPathMixinService extends MixinServiceAbstract
    implements IClassProvider, IClassBytecodeProvider {
  IMixinTransformer createTransformer() {
    return getInternal(IMixinTransformerFactory.class).createTransformer();
  }

  @Override
  public String getName() {
    return "Headless host";
  }

  @Override
  public boolean isValid() {
    return true;
  }

  @Override
  public MixinEnvironment.Phase getInitialPhase() {
    return MixinEnvironment.Phase.DEFAULT;
  }

  @Override
  public IClassProvider getClassProvider() {
    return this;
  }

  @Override
  public IClassBytecodeProvider getBytecodeProvider() {
    return this;
  }

  @Override
  public ITransformerProvider getTransformerProvider() {
    return null;
  }

  @Override
  public IClassTracker getClassTracker() {
    return null;
  }

  @Override
  public IMixinAuditTrail getAuditTrail() {
    return null;
  }

  @Override
  public Collection<String> getPlatformAgents() {
    return List.of();
  }

  @Override
  public IContainerHandle getPrimaryContainer() {
    return new ContainerHandleVirtual(getName());
  }

  @Override
  public Collection<IContainerHandle> getMixinContainers() {
    return List.of();
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    return ClassLoader.getSystemResourceAsStream(name);
  }

  @Deprecated
  @Override
  public URL[] getClassPath() {
    return new URL[0];
  }

  @Override
  public Class<?> findClass(String name) throws ClassNotFoundException {
    return findClass(name, true);
  }

  @Override
  public Class<?> findClass(String name, boolean initialize) throws ClassNotFoundException {
    return Class.forName(name, initialize, ClassLoader.getSystemClassLoader());
  }

  @Override
  public Class<?> findAgentClass(String name, boolean initialize) throws ClassNotFoundException {
    return findClass(name, initialize);
  }

  @Override
  public ClassNode getClassNode(String name, boolean runTransformers)
      throws ClassNotFoundException, IOException {
    return getClassNode(name);
  }

  @Override
  public ClassNode getClassNode(String name) throws ClassNotFoundException, IOException {
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      var node = new ClassNode();
      new ClassReader(in).accept(node, ClassReader.EXPAND_FRAMES);
      return node;
    }
  }
}
