package aperioculos.host.launch;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.spongepowered.asm.launch.MixinBootstrap;
import org.spongepowered.asm.mixin.MixinEnvironment;
import org.spongepowered.asm.mixin.Mixins;
import org.spongepowered.asm.mixin.transformer.IMixinTransformer;
import org.spongepowered.asm.service.MixinService;

/**
 * Applies the mixins that the mods' manifests name, with the real Mixin library, as classes load.
 */
public final class Agent implements ClassFileTransformer {
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(org|it|ch/qos|io/netty|com/google|com/electronwill|net/jodah|worker|aperioculos/host/launch)/.*");
  private static List<ModJar> mods;
  private final IMixinTransformer mixin;

  private Agent(IMixinTransformer mixin) {
    this.mixin = mixin;
  }

  public static void premain(String arguments, Instrumentation jvm) throws IOException {
    mods = ModJar.findAll();
    MixinBootstrap.init();
    MixinEnvironment.getDefaultEnvironment().setSide(MixinEnvironment.Side.SERVER);
    mods.forEach(mod -> mod.mixinConfigs().forEach(Mixins::addConfiguration));
    IMixinTransformer mixin =
        ((ClassPathMixinService) MixinService.getService()).createTransformer();
    // The first class makes Mixin read its configs. A fault in them should stop the launch.
    try (InputStream bytes = Agent.class.getResourceAsStream("Agent.class")) {
      mixin.transformClass(
          MixinEnvironment.getDefaultEnvironment(), Agent.class.getName(), bytes.readAllBytes());
    }
    jvm.addTransformer(new Agent(mixin));
  }

  /** The installed mods. */
  public static List<ModJar> mods() {
    return Objects.requireNonNull(mods, "Start Java with -javaagent: and the runner's jar");
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    if (loader != ClassLoader.getSystemClassLoader()
        || name == null
        || LIBRARY.matcher(name).matches()) {
      return null;
    }
    try {
      return mixin.transformClass(
          MixinEnvironment.getDefaultEnvironment(), name.replace('/', '.'), bytes);
    } catch (RuntimeException | Error e) {
      // The JVM would swallow this and load the class as it was. Bad bytes make the load fail.
      e.printStackTrace();
      return new byte[1];
    }
  }
}
