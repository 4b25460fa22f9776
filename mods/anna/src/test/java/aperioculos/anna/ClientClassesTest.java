package aperioculos.anna;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.Sorcery_Dynasties.anna.client.ClientSetup;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.minecraftforge.api.distmarker.Dist;
import net.minecraftforge.fml.common.Mod;
import org.junit.jupiter.api.Test;

/**
 * A dedicated server loads a mod's class only if another file names it, or if Forge finds an
 * annotation on it.
 */
class ClientClassesTest {
  private static final String CLIENT_PACKAGE = ClientSetup.class.getPackageName().replace('.', '/');

  /** Hers, the game's or Forge's, as a class file, a string or a mixin config would name it. */
  private static final Pattern CLIENT_CLASS = Pattern.compile("[/.\"](client|blaze3d)[/.]\\w");

  @Test
  void onlyHerClientPackageNamesAClientClass() throws IOException {
    List<String> naming = new ArrayList<>();
    for (var file : AnnaJar.files().entrySet()) {
      if (CLIENT_CLASS.matcher(new String(file.getValue(), ISO_8859_1)).find()) {
        naming.add(file.getKey());
      }
    }
    assertThat(naming).isNotEmpty().allSatisfy(path -> assertThat(path).startsWith(CLIENT_PACKAGE));
  }

  @Test
  void forgeEntersThatPackageOnlyOnAClient() throws IOException, ClassNotFoundException {
    List<Annotation> annotations = new ArrayList<>();
    for (String path : AnnaJar.files().keySet()) {
      if (path.startsWith(CLIENT_PACKAGE) && path.endsWith(".class")) {
        String name = path.replace(".class", "").replace('/', '.');
        annotations.addAll(
            List.of(Class.forName(name, false, getClass().getClassLoader()).getAnnotations()));
      }
    }
    assertThat(annotations)
        .isNotEmpty()
        .allSatisfy(
            annotation ->
                assertThat(annotation)
                    .isInstanceOfSatisfying(
                        Mod.EventBusSubscriber.class,
                        subscriber -> assertThat(subscriber.value()).containsExactly(Dist.CLIENT)));
  }
}
