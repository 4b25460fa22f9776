package io.github.Sorcery_Dynasties.aperioculos.bodies;

import javax.annotation.Nullable;

/** Added to every entity: its place in a {@link BodyTable}. */
public interface EntityExtension {
  /** Null unless the entity is living and in a level that the engine serves. */
  @Nullable
  BodyTable aperioculos$table();

  int aperioculos$slot();

  void aperioculos$track(@Nullable BodyTable table, int slot);
}
