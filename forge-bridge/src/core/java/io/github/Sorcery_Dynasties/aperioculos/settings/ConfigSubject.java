package io.github.Sorcery_Dynasties.aperioculos.settings;

import io.github.Sorcery_Dynasties.aperioculos.engine.Json;
import java.util.BitSet;
import javax.annotation.Nullable;

/** A kind of entity, as far as the config can tell kinds apart. Equal ones share their answers. */
public interface ConfigSubject {
  Identity identity();

  /** A mod's override, as TOML. */
  @Nullable
  String profile();

  /** The numbers of the conditions that hold for it as an observer. */
  BitSet conditions();

  /** As the engine reads it. */
  default byte[] toJson() {
    record Described(Identity identity, byte[] conditions, @Nullable String profile) {}
    return Json.bytes(new Described(identity(), conditions().toByteArray(), profile()));
  }
}
